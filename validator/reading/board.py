"""Splits typed, dictated, pasted or saved text into the cards of a board."""

import re
from collections.abc import Collection
from typing import NamedTuple

from clue_rules.text import Text
from validator import limits
from validator.errors import InputError, quote
from validator.languages.detection import detect
from validator.languages.unlisted import Unlisted
from validator.reading.cells import (
    REMARKS,
    Row,
    card_columns,
    clean,
    is_grid,
    split_lines,
    unwrapped,
    without_blanks,
)
from validator.reading.debris import shed_lines
from validator.reading.spaces import Spacing, words_of
from validator.reading.structured import read_structured
from validator.reading.titles import without_titles
from validator.typography import normal_length

USUAL_SIZES = (25, 36)
LONGEST_PHRASE = 3
NARROWEST = 3
WIDEST = 10
WORD = re.compile(r"[^\W\d_]{2,}")
TITLE = re.compile(r"(?:the|an?)(?: \S+){1,2}", re.IGNORECASE)
LAST_TWO = re.compile(r"(.+) (?:и|and) (.+)", re.IGNORECASE)  # «море, луна и лес»
COUNTED_WORD = re.compile(r"(?<!\S)(\d{1,3})\s+(?=[^\W\d])")
TOO_LONG = Text(
    "Текст слишком длинный для поля: больше {most} знаков.",
    "The text is too long for a board: over {most} characters.",
)
RAGGED = Text(
    "В строке, которая начинается с {start}, карточек: {count}, а в других — {width}. "
    "Поставьте между карточками запятые, а вместо закрытых — «---».",
    "The line that starts with {start} has {count} cards, and others have {width}. "
    "Put commas between the cards, and “---” for a covered one.",
)


class Layout(NamedTuple):
    """The cards of each line, with `---` for a covered one, and the text that was not taken for cards."""

    rows: list[Row]
    ignored: list[str]

    @property
    def cards(self) -> list[str]:
        return [card for row in self.rows for card in row]

    @property
    def columns(self) -> int | None:
        return len(self.rows[0]) if is_grid(self.rows) and len(self.rows[0]) <= WIDEST else None


class Cells(NamedTuple):
    """A text split at everything but spaces. It is `settled` if no space can part two cards."""

    rows: list[Row]
    ignored: list[str]
    settled: bool
    spacing: Spacing


def read_cells(text: str, sizes: Collection[int], language: str | None) -> Cells:
    """With no `sizes` the text is a deck."""
    ignored: list[str] = []
    if (structured := read_structured(text, not sizes, ignored)) is not None:
        return Cells(structured, ignored, True, Spacing(Unlisted()))
    lines = [_uncounted(line) for line in shed_lines(unwrapped(text), ignored)]
    # A title may be in another language than the cards.
    words = WORD.findall(" ".join(lines)[: limits.BOARD_TEXT])
    spacing = Spacing(detect(words[-USUAL_SIZES[0] :], language).language)
    rows, settled = split_lines(lines)
    # What the page writes back has neither titles nor blank lines, and its last row may be one card.
    written = settled and all(lines) and len(rows) <= WIDEST
    if not written or lines[-1].endswith("!") or REMARKS.fullmatch(rows[0][-1]):
        columns = card_columns(rows, ignored)
        if len(columns) == len(rows):
            columns = without_titles(columns, lines, sizes, spacing, ignored)
        rows = without_blanks(card_columns(columns, ignored))
    return Cells(rows, ignored, is_grid(rows), spacing)


def _uncounted(line: str) -> str:
    """«1 море 2 луна 3 лес» as a list."""
    numbers = [int(number) for number in COUNTED_WORD.findall(line)]
    counts = len(numbers) >= NARROWEST and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return COUNTED_WORD.sub("• ", line) if counts else line


def read_layout(text: str, size: int, language: str | None = None) -> Layout:
    """`size` is how many cards the game needs; it settles only what the text leaves open.

    Between commas or on lines of their own, a few words are one card. Where only spaces part the cards,
    quotes or `_` join words, and so does the lexicon for a well-known pair.
    """
    if normal_length(text) > limits.BOARD_TEXT:
        raise InputError("text", TOO_LONG.format(most=limits.BOARD_TEXT))
    sizes = tuple(dict.fromkeys((size, *USUAL_SIZES)))
    rows, ignored, settled, spacing = read_cells(text, sizes, language)
    cells = [cell for row in rows for cell in row]
    overlong = any(len(cell) > limits.CARD_LENGTH for cell in cells)
    if overlong or not (settled or (len(cells) in sizes and len(cells) > WIDEST)):
        if (
            len(rows) == 1 < len(cells)
            and (last := LAST_TWO.fullmatch(cells[-1]))
            and text.strip()[-1] != ","
        ):
            rows = [[*cells[:-1], *last.groups()]]
        spaced = 2 * sum(len(row) == 1 and len(words_of(row[0])) > 1 for row in rows) > len(rows)
        rows = _spaced(rows, sizes, spacing) if spaced else _parted(rows, sizes, spacing)
    rows = [[card for cell in row if (card := clean(cell))] for row in rows]
    return Layout([row for row in rows if row], ignored)


def _spaced(rows: list[Row], sizes: Collection[int], spacing: Spacing) -> list[Row]:
    """Spaces part the cards. The width of the grid, or else the size, says how many pairs to join."""
    if len(rows) == 1 and TITLE.fullmatch(rows[0][0]):
        return rows
    words = [row if len(row) > 1 else spacing.run(row[0]) for row in rows]
    if len(rows) > 1:
        fits = {
            width: sum(spacing.fitted(row, width) is not None for row in words)
            for width in range(NARROWEST, WIDEST + 1)
        }
        width = max(fits, key=lambda width: (fits[width], width == len(rows), width))
        if 2 * fits[width] > len(rows):
            return [spacing.fitted(row, width) or spacing.joined(row) for row in words]
    flat = [word for row in words for word in row]
    known = [spacing.joined(row) for row in words]
    for size in sizes:
        if len(flat) == size > WIDEST:
            return words
        if size > WIDEST and sum(map(len, known)) < size and (cards := spacing.fitted(flat, size)):
            return [cards]
    return known


def _parted(rows: list[Row], sizes: Collection[int], spacing: Spacing) -> list[Row]:
    """Marks or lines part the cards, but some may have been left out."""

    def split(longest: int) -> list[Row]:
        return [[card for cell in row for card in cards(cell, longest)] for row in rows]

    def cards(cell: str, longest: int) -> Row:
        is_run = len(words_of(cell)) > longest and not spacing.is_phrase(cell)
        return spacing.joined(spacing.run(cell)) if is_run else [cell]

    has_runs = any(len(cards(cell, LONGEST_PHRASE + 1)) > 1 for row in rows for cell in row)
    attempts = [split(longest) for longest in (LONGEST_PHRASE, 2, 1)]
    for attempt in attempts:
        count = sum(map(len, attempt))
        if (count in sizes and count > WIDEST) or (is_grid(attempt) and len(attempt) >= NARROWEST):
            return attempt
    return attempts[1] if has_runs else rows


def read_board(text: str, size: int, language: str | None = None) -> tuple[list[str], int | None]:
    """The cards of a board file, and the number of columns if it is laid out as a grid."""
    layout = read_layout(text, size, language)
    rows = layout.rows
    if not rows:
        raise InputError("board", Text("В файле нет карточек.", "The file holds no cards."))
    width = len(rows[len(rows) // 2])
    if layout.columns is None and len(layout.cards) not in (size, *USUAL_SIZES):
        for row in rows:
            if len(row) != width and not (row is rows[-1] and len(row) < width) and len(rows) > 2:
                raise InputError("board", RAGGED.format(start=quote(row[0]), count=len(row), width=width))
    return layout.cards, layout.columns
