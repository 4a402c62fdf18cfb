"""The figures as tables: for a terminal, and for docs/performance.md."""

import re
from dataclasses import dataclass
from pathlib import Path

from tools.bench.figures import Figures, PerGame, Row, Rows, past_budget, value_of
from tools.errors import UserError

Table = list[list[str]]

_END = "<!-- end of figures -->"


@dataclass(frozen=True)
class Report:
    figures: Figures
    rows: Rows
    block: str  # The name of its place in a page.
    method: str

    def text(self, by_game: bool) -> str:
        blocks = [aligned(self._main_table(), range(1, 3)), self.method.replace("`", "")]
        if by_game:
            table = self._games_table()
            for first in range(1, len(table[0]), 4):  # Four figures fit a terminal's width.
                part = [line[:1] + line[first : first + 4] for line in table]
                blocks.append(aligned(part, range(1, 5)))
        return "\n\n".join(blocks)

    def update_page(self, path: Path) -> None:
        lines = ["| key | figure | budget | what it is (worst game) |", "|---|--:|--:|---|"]
        for key, value, budget, missed, meaning in self._main_table()[1:]:
            figure = f"**{value}**" if missed else value
            lines.append(f"| `{key}` | {figure} | {budget} | {meaning} |")
        table = "\n".join([*lines, "", self.method, ""])
        page = _block(self.block).sub(lambda it: it[1] + table + _END, read_page(path, self.block))
        path.write_text(page, encoding="utf-8", newline="\n")

    def _main_table(self) -> Table:
        missed = past_budget(self.figures, self.rows)
        table = [["key", "figure", "budget", "", "what it is"]]
        for row in self.rows:
            if row.key in self.figures:
                figure, meaning = self.figures[row.key], row.meaning
                if isinstance(figure, PerGame):
                    games = [game for game, value in figure.games.items() if value == figure.value]
                    meaning += f" ({games[0]})" if 0 < len(games) <= 2 else ""
                value = shown(row, value_of(self.figures, row))
                budget = "" if row.budget is None else f"{row.budget:,}{'+' * row.floor}"
                verdict = ("UNDER" if row.floor else "OVER") * (row in missed)
                table.append([row.key, value, budget, verdict, meaning])
        return table

    def _games_table(self) -> Table:
        columns = [
            (row, figure.games)
            for row in self.rows
            if isinstance(figure := self.figures.get(row.key), PerGame)
        ]
        games = dict.fromkeys(game for _, values in columns for game in values)
        return [["game", *(row.key for row, _ in columns)]] + [
            [game, *(shown(row, it[game]) if game in it else "" for row, it in columns)]
            for game in games
        ]


def shown(row: Row, value: float) -> str:
    return f"{value:,.{row.places}f}"


def aligned(table: Table, right: range) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "  ".join(
            cell.rjust(width) if index in right else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(line, widths, strict=True))
        ).rstrip()
        for line in table
    )


def _block(name: str) -> re.Pattern[str]:
    return re.compile(f"(?s)(<!-- {re.escape(name)} -->\n).*?{_END}")


def read_page(path: Path, block: str) -> str:
    try:
        page = path.read_text(encoding="utf-8")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text") from None
    if not _block(block).search(page):
        raise UserError(f"{path} lacks the lines <!-- {block} --> and {_END}")
    return page
