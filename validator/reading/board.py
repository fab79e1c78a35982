"""Splits typed, dictated, pasted or saved text into cards."""

import re

from clue_rules.text import Text
from validator import limits
from validator.errors import InputError, quote
from validator.languages.base import Pack
from validator.languages.registry import by_letters
from validator.typography import tidy

Row = list[str]
LONGEST_PHRASE = 3
HEADINGS = frozenset(
    {"word", "words", "card", "cards", "board", "слово", "слова", "карточка", "карточки", "поле"}
)
COLUMN_NAME = re.compile(r"\w|(?:column|col|столбец)? ?\d+", re.IGNORECASE)
EXCEL_HINT = re.compile(r'"?sep=.?"?[,;\t]*', re.IGNORECASE)
MARKER = re.compile(r"(?:^|(?<=\s))(?:\d{1,3}[.)]\s*(?=[^\W\d])|[-*•·–—]\s+)")
SEPARATOR = re.compile(r"[,;\t|，；、•·]|(?<=\w\w)[.!?:…]+(?=\s|$)|(?<=[^\W\d]{3})\.(?=[^\W\d]{3})|\s[-–—]\s")
SLASH = re.compile(r"[/\\]")
QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"[^"]{1,60}"(?![^,;\t\r\n])')
WIDE_GAP = re.compile(r"\s{2,}")
QUOTED = re.compile(r'["«“„]([^"«»“”„]+)["»”“]|(\S+)')


def read_rows(text: str, size: int) -> list[Row]:
    """The cards of each line. `size` is how many the game needs; it settles what the text leaves open.

    Between commas or on lines of their own, a few words are one card. Where only spaces part the cards,
    quotes or `_` join words, and so does the lexicon for a well-known pair.
    """
    text = QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = [line.strip(" \ufeff\x1a") for line in text.splitlines()]
    lines = [line for line in lines if not line.startswith(("#", "```")) and not EXCEL_HINT.fullmatch(line)]
    # A slash parts cards only where nothing else does: AC/DC is one card.
    if len(SLASH.findall(text)) > len(SEPARATOR.findall(text)) + len(lines) - 1:
        lines = [SLASH.sub(",", line) for line in lines]
    parted = any(len(_cells(line, SEPARATOR)) > 1 for line in lines)
    rows = [cells for line in lines if (cells := _cells(line, SEPARATOR))]
    if not parted:
        aligned = [_cells(line, WIDE_GAP) for (line,) in rows]
        if len(rows) > 1 and len(aligned[0]) > 1 and len(set(map(len, aligned))) == 1:
            rows, parted = aligned, True
    cells = [cell for row in rows for cell in row]
    if len(cells) != size:
        spaced = not parted and 2 * sum(len(QUOTED.findall(cell)) > 1 for cell in cells) > len(cells)
        rows = _split_spaces(rows, 1 if spaced else LONGEST_PHRASE, size)
    return _without_heading([[_clean(cell) for cell in row] for row in rows], size)


def _cells(line: str, separator: re.Pattern[str]) -> Row:
    cells = (MARKER.sub("", cell, count=1).strip() for cell in separator.split(MARKER.sub(_unmark, line)))
    return [cell for cell in cells if _clean(cell).strip("-=_+:.")]


def _unmark(marker: re.Match[str]) -> str:
    return "," if marker.start() else ""


def _clean(cell: str) -> str:
    return tidy(cell.replace("_", " ")).strip("\"'«»“”„[] ")


def _split_spaces(rows: list[Row], longest: int, size: int) -> list[Row]:
    def words(cell: str) -> Row:
        found = [quoted or bare for quoted, bare in QUOTED.findall(cell) if _clean(quoted or bare)]
        return found if len(found) > longest else [cell]

    groups = [[words(cell) for cell in row] for row in rows]
    flat = [word for row in groups for group in row for word in group]
    widths = {sum(map(len, row)) for row in groups}
    settled = len(flat) == size or (len(groups) > 1 and len(widths) == 1)
    language = by_letters(flat)
    if not settled and isinstance(language, Pack):
        groups = [[_join_pairs(group, language) for group in row] for row in groups]
    return [[word for group in row for word in group] for row in groups]


def _join_pairs(words: Row, pack: Pack) -> Row:
    cards: Row = []
    for word in words:
        pair = pack.fold(tidy(f"{cards[-1]} {word}")).split() if cards else []
        if len(pair) == 2 and len("".join(pair)) < limits.CARD_LENGTH and pack.one_card(*pair):
            cards[-1] += f" {word}"
        else:
            cards.append(word)
    return cards


def _without_heading(rows: list[Row], size: int) -> list[Row]:
    if len(rows) == size + 1 and rows[0][0].lower() in HEADINGS:
        return rows[1:]
    if sum(map(len, rows[1:])) == size and all(map(COLUMN_NAME.fullmatch, rows[0])):
        return rows[1:]
    grid = [row for row in rows if len(row) == len(rows[-1]) > 1]
    titles = rows[: len(rows) - len(grid)]
    if sum(map(len, grid)) == size and all(len(row) == 1 for row in titles) and len(grid) > 1:
        return grid
    return rows


def read_board(text: str, size: int) -> tuple[list[str], int | None]:
    """The cards of a board file, and the number of columns if it is laid out as a grid."""
    rows = read_rows(text, size)
    if not rows:
        raise InputError("board", Text("В файле нет карточек.", "The file holds no cards."))
    width = len(rows[len(rows) // 2])
    for row in rows:
        if len(row) != width and not (row is rows[-1] and len(row) < width):
            message = Text(
                "В строке, которая начинается с {start}, карточек: {count}, а в других — {width}. "
                "Уберите заголовок или разделите карточки запятыми.",
                "The line that starts with {start} has {count} cards, and others have {width}. "
                "Remove any heading, or put commas between the cards.",
            )
            raise InputError("board", message.format(start=quote(row[0]), count=len(row), width=width))
    return [card for row in rows for card in row], width if len(rows) > 1 and width > 1 else None
