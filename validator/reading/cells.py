"""Splits lines into cells at commas, tabs and the other marks that people put between cards."""

import re
from collections import Counter
from html import unescape

from validator.reading.cards import PLACEHOLDER
from validator.typography import is_placeholder, tidy

Row = list[str]
DELIMITER = re.compile(r"[,;\t|，；、│]")
SHORT_FORM = r"(?<!\b[SM]t)(?<!\b[MD]r)(?<!\bMrs)(?<!\bvs)(?<!\bсв)"
SEPARATOR = re.compile(
    rf"[•·]|(?<=\w\w){SHORT_FORM}[.!?…]++(?=\s|$)|(?<=[^\W\d]{{3}})\.(?=[^\W\d]{{3}})|\s[-–—/]\s",
    re.IGNORECASE,
)
MARKER = re.compile(
    r"(?:^|(?<=\s))(?:(?:\(?\d{1,5}[.)]|[#№]\d{1,5}\b)\s*(?=[^\W\d]|[-*\"«])|[-*•·–—▪◦☐]\s+(?=\S))"
)
SLASH = re.compile(r"(?<=\w{3}) ?[/\\]|[/\\](?= ?\w{3})")
QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"[^"]{1,60}"(?![^,;\t\r\n])')
WIDE_GAP = re.compile(r"\s{2,}")
BOLD = re.compile(r"\*\*([^*\n]{1,400})\*\*")
TAG = re.compile(r"</?(?:b|i|u|em|strong|span|ul|ol|li|p|div)>", re.IGNORECASE)
BREAK = re.compile(r"<br ?/?>|</(?:li|p|div)>", re.IGNORECASE)
ENTITY = re.compile(r"&(?:nbsp|amp|quot|#\d{1,5});")
STARRED = re.compile(r"\*([^*\n]{1,400})\*")
WRAPPING = "\"'«»“”„[]` "
# Columns that say something about a card, and their names.
NOTES = re.compile(
    r"[\d.,%]+|red|blue|neutral|civilian|assassin|black|mine|true|false|красный|синий|мирный|мина",
    re.IGNORECASE,
)
REMARKS = re.compile(r"remarks|comments|примечани[ея]|комментари[ий]", re.IGNORECASE)
WORD_COLUMN = re.compile(r"words?|cards?|text|term|слов[оа]|карточк[аи]", re.IGNORECASE)
OTHER_COLUMN = re.compile(
    r"\W*|id|n|no\.?|index|number|count|freq\w*|category|theme|topic|difficulty|level|colou?r|team|type|notes?"
    r"|comments?|language|lang|tags?|номер|категория|тема|сложность|уровень|цвет|команда|тип|частота|язык"
    r"|примечание|комментарий|перевод|translation",
    re.IGNORECASE,
)
LONGEST_GRID = 10
LONGEST_CELL = 400


def unwrapped(text: str) -> str:
    """The text without line breaks inside quoted cells, and without tags or stars that only mean emphasis."""
    text = ENTITY.sub(lambda entity: unescape(entity[0]), TAG.sub("", BREAK.sub("\n", text)))
    text = BOLD.sub(r"\1", QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text))
    if "*" in text and not any(map(str.isalpha, STARRED.sub("", text))):
        return STARRED.sub(r"\1", text)
    return text


def clean(cell: str) -> str:
    """A cell as a card: tidy and unquoted, or the one placeholder."""
    if cell.isalnum() and cell.isascii():
        return cell
    card = tidy(cell[:LONGEST_CELL].replace("_", " ")).strip(WRAPPING)
    if card:
        return PLACEHOLDER if is_placeholder(card) else card
    return PLACEHOLDER if "_" in cell else ""


def split_lines(lines: list[str]) -> tuple[list[Row], bool]:
    """Each line's cells, empty ones too, and whether commas alone lay them out as a grid."""
    rows = [[cell.strip() for cell in DELIMITER.split(line)] for line in lines]
    # Where lines end in a comma, a row that is a card short must not get that comma for a covered card.
    if sum(len(row) > 1 and not row[-1] for row in rows) >= sum(map(any, rows)) - 1 > 1:
        rows = [row[:-1] if len(row) > 1 and not row[-1] else row for row in rows]
    filled = [row for row in rows if any(row)]
    if is_grid(filled) and all(map(all, filled)):
        return [[_unmarked(cell) for cell in row] for row in rows], True
    text = "\n".join(lines)
    # A slash parts cards only where nothing else does: AC/DC is one card.
    if len(SLASH.findall(text)) > sum(map(len, filled)) + len(SEPARATOR.findall(text)) - len(filled) - 1 and (
        2 * len(SLASH.findall(text)) > len(filled)
    ):
        rows = [[part for cell in row for part in SLASH.split(cell)] for row in rows]
    rows = [[part for cell in row for part in _parts(cell)] for row in rows]
    if all(sum(map(bool, row)) <= 2 for row in rows):
        aligned = [[part for cell in row for part in WIDE_GAP.split(cell)] for row in rows]
        widths = Counter(len(row) for row in aligned if len(row) > 1 and all(row)).most_common(1)
        if widths and 2 * widths[0][1] > len(filled) > 1:
            return aligned, False
    return rows, False


def is_grid(rows: list[Row]) -> bool:
    """Whether there are several rows, of one width but for a shorter last one."""
    width = len(rows[0]) if len(rows) > 1 else 0
    return width > 1 and all(len(row) == width for row in rows[:-1]) and len(rows[-1]) <= width


def _unmarked(cell: str) -> str:
    marker = MARKER.match(cell)
    cell = cell[marker.end() :] if marker else cell
    return cell[:-1] if cell.endswith(".") and cell.count(".") == 1 and len(cell) > 3 else cell


def _parts(cell: str) -> Row:
    if cell.isalpha() or not any(map(str.isalnum, cell)):
        return [cell]
    cell = MARKER.sub(lambda marker: "•" if marker.start() else "", cell)
    return [part.strip() for part in SEPARATOR.split(cell) if part.strip()]


def card_columns(rows: list[Row], ignored: list[str]) -> list[Row]:
    """The rows without the columns that are empty, or that only describe the cards."""
    filled = [row for row in rows if any(row)]
    for at, row in enumerate(filled[:4]):
        names = [clean(cell) for cell in row]
        words = [place for place, name in enumerate(names) if WORD_COLUMN.fullmatch(name)]
        described = sum(bool(OTHER_COLUMN.fullmatch(name)) for name in names if name)
        is_table = described == sum(map(bool, names)) - 1 or (described and len(filled) > LONGEST_GRID)
        if len(words) == 1 and described and is_table and len(filled) > LONGEST_GRID:
            ignored += [" ".join(filter(None, above)) for above in filled[: at + 1]]
            return [row[words[0] : words[0] + 1] for row in filled[at + 1 :]]
    columns: dict[int, Row] = {}
    for row in filled:
        for place, cell in enumerate(row):
            if cell:
                columns.setdefault(place, []).append(cell)
    if len(columns) > 1 and is_grid(filled) and REMARKS.fullmatch(columns[max(columns)][0]):
        ignored.append(" ".join(columns.pop(max(columns))))
    if len(filled) > LONGEST_GRID and len(columns) > 1:
        notes = [
            place
            for place, cells in columns.items()
            if len(cells) > 2 and all(map(NOTES.fullmatch, cells[1:]))
        ]
        for place in notes if len(notes) < len(columns) else ():
            ignored.append(" ".join(columns.pop(place)))
    return [[cell for place, cell in enumerate(row) if place in columns] for row in rows]


def without_blanks(rows: list[Row]) -> list[Row]:
    """An empty cell inside a full grid is a covered card; elsewhere it is nothing."""
    rows = [row for row in rows if any(map(clean, row))]
    width = max(map(len, rows), default=0)
    if 3 <= len(rows) <= LONGEST_GRID and 3 <= width <= LONGEST_GRID and is_grid(rows):
        last = rows[-1] if len(rows) == width else _trimmed(rows[-1])
        return [[cell if clean(cell) else PLACEHOLDER for cell in row] for row in (*rows[:-1], last)]
    return [[cell for cell in row if clean(cell)] for row in rows]


def _trimmed(row: Row) -> Row:
    return row[: max(at for at, cell in enumerate(row) if clean(cell)) + 1]
