"""The size of the engine's data, in every game."""

import games
from engine.history import History
from engine.moves import make_move
from tools.bench.figures import Figures, worst
from tools.notation import cards_at


def records() -> Figures:
    overheads: dict[str, float] = {}
    for slot, game_id in enumerate(games.ids()):
        game = games.rules(slot)(1)
        cards = sum(len(cards_at(game, place)) for place in range(game.places) if game.name(place))
        overheads[game_id] = len(game.cells) - cards
    history = History()
    history.clear(2)
    pushed = 0
    while history.done == pushed:  # Until it starts to forget.
        history.push(make_move(0, 1, 1))
        pushed += 1
    return {
        "table_overhead_bytes": worst(overheads),
        "history_bytes_per_move": memoryview(history.records).nbytes / history.done,
    }
