"""Plain play: what a beginner does, who takes the move in front of them and never undoes."""

from engine.cards import FACE_DOWN
from engine.game import Game
from engine.moves import count_of, source_of, target_of
from engine.places import CELL
from games.columns import WHOLE_SUITS, Columns
from games.ways import MOST_MOVES
from tools.solver.strategy import advance

_CLEAR, _TURN, _DIG, _DEAL, _SHUFFLE = range(5)
_OUT_OF_SIGHT = 52


def plain_line(start: Game) -> list[int]:
    """The moves of plain play if they win, else []. It never returns to a position."""
    game = start.copy()
    line: list[int] = []
    seen = {bytes(game.cells)}
    while not game.won():
        here = bytes(game.cells)
        for move in _in_order_of_appeal(game):
            advance(game, move)
            if bytes(game.cells) not in seen:
                break
            game.cells[:] = here
        else:
            return []
        seen.add(bytes(game.cells))
        line.append(move)
        if len(line) > MOST_MOVES:
            return []
    return line


def _in_order_of_appeal(game: Game) -> list[int]:
    depths = _depths(game) if isinstance(game, Columns) else {}
    ranked: list[tuple[int, ...]] = []
    for move in game.moves():
        if move == game.shuffle or game.deals(move):
            ranked.append((_SHUFFLE if move == game.shuffle else _DEAL, move))
        elif not isinstance(game, Columns) or game.raises(move):
            ranked.append((_CLEAR, move))
        elif not _pointless(game, move):
            source, target = source_of(move), target_of(move)
            turns = count_of(move) == game.table.face_up(source) < game.table.size(source)
            # Onto a card, the one with least to hide; else into a cell; else into a space.
            landing = -depths[target] if game.table.size(target) else game.kind(target) != CELL
            ranked.append((_TURN if turns else _DIG, depths.get(source, 0), landing, move))
    return [rank[-1] for rank in sorted(ranked)]


def _column(game: Columns, pile: int) -> bytearray:
    return game.cells[game.cells[pile] : game.cells[pile + 1]]


def _depths(game: Columns) -> dict[int, int]:
    """For each column, how many cards cover the nearest one that could go home."""
    depths = {}
    for pile in range(game.columns):
        cards = _column(game, pile)[::-1]
        ready = (at for at, card in enumerate(cards) if card < FACE_DOWN and game.founds(card))
        depths[pile] = next(ready, _OUT_OF_SIGHT + len(cards))
    return depths


def _pointless(game: Columns, move: int) -> bool:
    """A card taken down, a whole column lifted to an empty place, or a group split for nothing."""
    source, count = source_of(move), count_of(move)
    if source >= game.columns:
        return bool(game.lowers(move))
    cards = _column(game, source)
    if count == len(cards):
        return not game.table.size(target_of(move))
    under = cards[-count - 1]
    built = under < FACE_DOWN and cards[-count] in game.followers(under)
    if game.home == WHOLE_SUITS and built and not game.continues(cards[-count], under):
        return not game.continues(cards[-count], game.table.top(target_of(move)))
    return (
        built
        and not game.founds(under)
        and bool(game.groups or game.draws or game.home == WHOLE_SUITS)
    )
