"""Which cards a place word or a number can point at."""

from collections.abc import Callable, Sequence

from clue_rules.board import Board, Card

Cell = tuple[int, int]  # row and column, from 0
Fit = Callable[[list[Cell], int, int], bool]  # cells, then the last row and the last column


def _each(test: Callable[[int, int, int, int], bool]) -> Fit:
    return lambda cells, bottom, right: all(test(row, column, bottom, right) for row, column in cells)


def _in_line(cells: list[Cell], line: Callable[[int, int], int]) -> bool:
    return len(cells) > 1 and len({line(*cell) for cell in cells}) == 1


def _diagonal(cells: list[Cell], _bottom: int, right: int) -> bool:
    if len(cells) == 1:
        return cells[0][1] in (cells[0][0], right - cells[0][0])
    return _in_line(cells, int.__sub__) or _in_line(cells, int.__add__)


PLACES: dict[str, Fit] = {
    "left": _each(lambda row, column, bottom, right: column < right / 2),
    "right": _each(lambda row, column, bottom, right: column > right / 2),
    "top": _each(lambda row, column, bottom, right: row < bottom / 2),
    "bottom": _each(lambda row, column, bottom, right: row > bottom / 2),
    "corner": _each(lambda row, column, bottom, right: row in (0, bottom) and column in (0, right)),
    "edge": _each(lambda row, column, bottom, right: row in (0, bottom) or column in (0, right)),
    "centre": _each(
        lambda row, column, bottom, right: max(abs(row - bottom / 2), abs(column - right / 2)) <= 1
    ),
    "row": lambda cells, *_: _in_line(cells, lambda row, column: row),
    "column": lambda cells, *_: _in_line(cells, lambda row, column: column),
    "diagonal": _diagonal,
}


def size(board: Board, columns: int) -> tuple[int, int]:
    return -(-len(board.cards) // columns), columns


def fit_place(place: str, cards: Sequence[Card], board: Board, columns: int) -> bool:
    rows, _ = size(board, columns)
    return PLACES[place]([divmod(card.index, columns) for card in cards], rows - 1, columns - 1)


def fit_number(number: int, cards: Sequence[Card], columns: int) -> bool:
    """Whether the cards are all in the row or the column of that number, or it is the card's own."""
    rows, places = zip(*(divmod(card.index, columns) for card in cards), strict=True)
    return {number - 1} in (set(rows), set(places), {card.index for card in cards})
