"""Logs of clues in CSV, TSV or JSON Lines, read and written back a row at a time."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from clue_api.cli.spreadsheet import as_text
from clue_rules.text import Text
from validator import limits
from validator.errors import InputError
from validator.typography import tidy

ADDED = ("verdict", "rules", "error")
RUSSIAN = {
    "поле": "board",
    "карточки": "board",
    "подсказка": "clue",
    "число": "number",
    "цели": "targets",
    "закрытые": "covered",
}
DELIMITERS = ",;\t|"
MOST_TITLE_LINES = 30
MOST_CELL_LINES = 1000
NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?%?")
# A spreadsheet may part cells at any of these, whichever the file uses.
QUOTED = re.compile(r'[,;\t|"\r\n]')
NO_RECORD = re.compile(r"\s*(?:$|```|//|# )")
NO_HEADER = Text(
    "Нужен CSV или TSV со столбцами «board» и «clue» либо JSON Lines: по объекту в строке.",
    "Expected CSV or TSV with the columns «board» and «clue», or JSON Lines with an object on each line.",
)
NO_OBJECT = Text("В этой строке не объект JSON.", "This line is not a JSON object.")
OPEN_QUOTE = Text("В этой строке не закрыта кавычка.", "A quote on this line is never closed.")
TOO_WIDE = Text(
    "Ячеек в строке: {count}, а в заголовке — {width}. Возьмите текст с разделителями в кавычки.",
    "The row has {count} cells, and the header {width}. Put quotes round a cell that holds the delimiter.",
)
TWICE = Text("Столбец «{name}» встречается дважды.", "There are two columns «{name}».")


class Row(NamedTuple):
    fields: dict[str, Any]  # by `column_name`
    source: Any  # what is written back
    fault: Text | None = None


class Ruled(NamedTuple):
    verdict: str
    rules: list[str]
    error: str = ""


def column_name(typed: str) -> str:
    name = tidy(typed).strip("\"'").casefold()
    return RUSSIAN.get(name, name)


def _set_aside(name: str, taken: Iterable[str]) -> str:
    """A name for the user's column that ours do not overwrite."""
    if name in ADDED:
        while name in ADDED or name in taken:
            name = f"original_{name}"
    return name


class JsonLines:
    header = ""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines

    def __iter__(self) -> Iterator[Row]:
        for line in (line.strip().removeprefix("\ufeff") for line in self._lines):
            if NO_RECORD.match(line):
                continue
            try:
                found = json.loads(line.removesuffix(","))
            except (ValueError, RecursionError):
                found = None
            if isinstance(found, dict):
                yield Row({column_name(name): value for name, value in found.items()}, found)
            else:
                yield Row({}, {"line": line}, NO_OBJECT)

    def written(self, row: Row, ruled: Ruled) -> str:
        kept = {_set_aside(name, row.source): value for name, value in row.source.items()}
        added = {name: value for name, value in zip(ADDED, ruled, strict=True) if value != ""}
        return json.dumps(kept | added, ensure_ascii=False) + "\n"


class Delimited:
    def __init__(self, lines: Iterator[str]) -> None:
        csv.field_size_limit(limits.BATCH_BYTES)
        self._lines = lines
        self._ahead: deque[str] = deque()
        line, self._delimiter, self._titles = _header(lines)
        self._spaced = f"{self._delimiter} " in line
        self._ending = "\r\n" if line.endswith("\r\n") else "\n"
        self.names = [column_name(title) for title in self._titles]
        for name in RUSSIAN.values():
            if self.names.count(name) > 1:
                raise InputError("", TWICE.format(name=name))
        self.header = self._line([*(_set_aside(title, self._titles) for title in self._titles), *ADDED])

    def __iter__(self) -> Iterator[Row]:
        width = len(self.names)
        while line := self._next_line():
            cells, fault = self._cells(line)
            while len(cells) > width and not cells[-1].strip():
                cells.pop()
            if len(cells) > width:
                fault = fault or TOO_WIDE.format(count=len(cells), width=width)
            if any(map(str.strip, cells)) and cells != self._titles and not line.startswith("```"):
                filled = zip(self.names, map(_unescaped, cells), strict=False)
                yield Row({name: cell for name, cell in filled if cell.strip()}, cells, fault)

    def written(self, row: Row, ruled: Ruled) -> str:
        width = len(self.names)
        cells = row.source + [""] * (width - len(row.source))
        return self._line([*cells[:width], ruled.verdict, " ".join(ruled.rules), ruled.error, *cells[width:]])

    def _next_line(self) -> str:
        return self._ahead.popleft() if self._ahead else next(self._lines, "")

    def _cells(self, line: str) -> tuple[list[str], Text | None]:
        """A quoted cell may run over several lines, but a stray quote must not swallow the rows after it."""
        bare = line.rstrip("\r\n")
        if '"' not in line:
            return bare.split(self._delimiter), None
        taken: list[str] = []

        def more() -> Iterator[str]:
            while len(taken) < MOST_CELL_LINES and (following := self._next_line()):
                taken.append(following)
                yield following

        try:
            return self._split(chain([line], more()), strict=True), None
        except csv.Error:
            self._ahead.extendleft(reversed(taken))
        if self._delimiter == "\t":
            return bare.split("\t"), None
        return self._split([bare], strict=False), OPEN_QUOTE if bare.count('"') % 2 else None

    def _split(self, lines: Iterable[str], strict: bool) -> list[str]:
        return next(
            csv.reader(lines, delimiter=self._delimiter, skipinitialspace=self._spaced, strict=strict)
        )

    def _line(self, cells: Iterable[str]) -> str:
        safe = (cell if NUMBER.fullmatch(cell) else as_text(cell) for cell in cells)
        quoted = ('"' + cell.replace('"', '""') + '"' if QUOTED.search(cell) else cell for cell in safe)
        return self._delimiter.join(quoted) + self._ending


def _unescaped(cell: str) -> str:
    """Undoes `as_text`, so that our own output reads as its input did."""
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def _header(lines: Iterator[str]) -> tuple[str, str, list[str]]:
    """The header's line, its delimiter and its titles. Whatever stands above it is passed over."""
    for line in islice(lines, MOST_TITLE_LINES):
        for delimiter in DELIMITERS:
            titles = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if {"board", "clue"} <= set(map(column_name, titles)):
                return line, delimiter, titles
    raise InputError("", NO_HEADER)


def read_log(lines: Iterable[str]) -> JsonLines | Delimited:
    rest = iter(lines)
    first = next((line for line in rest if not NO_RECORD.match(line)), "")
    whole = chain([first], rest)
    return JsonLines(whole) if first.lstrip().startswith("{") and first.strip() != "{" else Delimited(whole)
