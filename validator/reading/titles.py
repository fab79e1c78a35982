"""Sheds the lines above and below the cards: titles, greetings and headings."""

import re
from collections import Counter
from collections.abc import Collection

from validator import limits
from validator.reading.cells import Row
from validator.reading.spaces import Spacing, words_of

HEADING = re.compile(r"words|cards|word ?list|deck|слова|карточки|колода|список(?: слов)?", re.IGNORECASE)
# These may be cards too.
MAYBE_HEADING = re.compile(r"word|card|board|name|слово|карточка|поле|название", re.IGNORECASE)
TITLE_WORD = re.compile(
    r"\b(?:words|cards|list|deck|board|game|round|codenames|слов[а]?|карточки|список|колода|поле|игр[аы]"
    r"|партия|раунд|шифр)\b",
    re.IGNORECASE,
)
MARKED = re.compile(r"[-*•·–—]\s|\d{1,5}[.)]")
MOST_TITLES = 4
NARROWEST = 3
MOST_ROWS = 14
LONG_LINE = 9


def without_titles(
    rows: list[Row], lines: list[str], sizes: Collection[int], spacing: Spacing, ignored: list[str]
) -> list[Row]:
    """`rows` are the cells of `lines`, blank ones too. `sizes` are the likely numbers of cards."""
    filled = [at for at, row in enumerate(rows) if any(row)]
    page = _Page([rows[at] for at in filled], [lines[at] for at in filled], sizes, spacing)
    gaps = [place for place in range(1, len(filled)) if filled[place] > filled[place - 1] + 1]
    page.gaps = gaps if len(gaps) <= 2 < len(filled) - len(gaps) else []
    start, end = page.body()
    ignored += [line.strip(",;\t ") for line in (*page.lines[:start], *page.lines[end:])]
    return page.rows[start:end]


class _Page:
    def __init__(self, rows: list[Row], lines: list[str], sizes: Collection[int], spacing: Spacing) -> None:
        self.rows, self.lines, self.sizes, self.spacing = rows, lines, sizes, spacing
        self.gaps: list[int] = []  # the rows that a blank line or a ruler comes before
        cells = [sum(map(bool, row)) for row in rows]
        parted = 2 * sum(count > 1 for count in cells) > len(rows) or max(cells, default=0) >= LONG_LINE
        self.words = [sum(len(cell.split()) for cell in row) for row in rows]
        self.counts = cells if parted else self.words
        if not parted and len(rows) <= MOST_ROWS:
            self.counts = [len(spacing.joined(words_of(" ".join(row)[: limits.BOARD_TEXT]))) for row in rows]
        tally = Counter(self.counts)
        self.width = max(tally, key=lambda count: (count * tally[count], count), default=0)
        self.is_list = self.width < NARROWEST or (tally[self.width] < 2 and self.width < LONG_LINE)
        self.is_list = self.is_list or (not parted and len(rows) > MOST_ROWS and self.width < 5)
        if self.is_list and not parted:
            self.counts = cells

    def body(self) -> tuple[int, int]:
        start, end = 0, len(self.rows)
        while len(self.rows) - end < MOST_TITLES and end > 2 and self._is_footer(end - 1):
            end -= 1
        for first in range(1, min(MOST_TITLES + 1, end)):
            if self._is_full(start, end) and not self._is_full(first, end):
                break
            if self._are_titles(start, first, end):
                start = first
        return start, end

    def _is_full(self, start: int, end: int) -> bool:
        if self.is_list or end - start < NARROWEST:
            return sum(self.counts[start:end]) in self.sizes
        square = bool(self.sizes) and end - start in (self.width, len(self.rows[end - 1]))
        return square or sum(self.counts[start:end]) in self.sizes

    def _reads_as_title(self, at: int) -> bool:
        line = self.lines[at].strip(',;\t" ')
        if HEADING.fullmatch(line) or line.endswith(("!", "?")):
            return any(map(str.isalpha, line))
        others = "".join(self.lines[max(0, at - 6) : at] + self.lines[at + 1 : at + 7])
        if line != line.upper() and sum(map(str.isupper, others)) > 2 * sum(map(str.islower, others)):
            return True
        cells = sum(map(bool, self.rows[at]))
        named = self.words[at] > 1 and self.words[at] != self.width and TITLE_WORD.search(line)
        return cells < NARROWEST and bool(named or (self.sizes and self.spacing.has_function_word(line)))

    def _are_titles(self, start: int, first: int, end: int) -> bool:
        above = range(start, first)
        full, left = self._is_full(first, end), end - first
        if not self.is_list:
            return all(self._tops_grid(at, full) for at in above)
        if all(HEADING.fullmatch(self.lines[at].strip(',;\t" ')) for at in above):
            return True
        if left < LONG_LINE:
            return False
        if all(MAYBE_HEADING.fullmatch(self.lines[at].strip(',;\t" ')) for at in above):
            return True
        marked = [bool(MARKED.match(line)) for line in self.lines[start:end]]
        if first in self.gaps[:1] or (all(marked[first - start :]) and not any(marked[: first - start])):
            return full or first - start == 1 or all(map(self._reads_as_title, above))
        return (full or not self.sizes) and all(map(self._reads_as_title, above))

    def _tops_grid(self, at: int, full: bool) -> bool:
        if self.words[at] < self.width - 1 and sum(map(bool, self.rows[at])) == 1:
            return bool(self.sizes) or self._reads_as_title(at) or at + 1 in self.gaps
        if self.counts[at] < self.width:
            return full or (self.counts[at] < NARROWEST and self._reads_as_title(at))
        return full and len(self.rows[at]) < NARROWEST and self._reads_as_title(at)

    def _is_footer(self, at: int) -> bool:
        """A short last row is usually cards, so a footer must read as one and follow a whole board."""
        if sum(map(bool, self.rows[at])) >= NARROWEST or (
            self._is_full(0, at + 1) and self.counts[at] == self.width
        ):
            return False
        whole = any(self._is_full(start, at) for start in range(min(MOST_TITLES, at)))
        spoken = self.lines[at].rstrip(",;\t").endswith(("!", "?", ")")) or at in self.gaps
        return whole and any(map(str.isalpha, self.lines[at])) and (spoken or self._reads_as_title(at))
