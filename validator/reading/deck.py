"""Splits a deck, or a table's list of words, into its entries."""

from clue_rules.text import Text
from validator import limits
from validator.errors import InputError
from validator.reading.board import Layout, read_cells
from validator.reading.cards import PLACEHOLDER
from validator.reading.cells import Row, clean
from validator.reading.spaces import Spacing
from validator.typography import normal_length

LONGEST_NAME = 3
LONGEST_IDIOM = 6
FEWEST_LINES = 3
SAMPLED_LINES = 40
MOST_PIECES = 5 * limits.DECK
MOST_LINES = 2 * limits.DECK + 100
TOO_LONG = Text("Список длиннее предела: {most} знаков.", "The list is over the limit of {most} characters.")
TOO_MANY = Text("В списке больше {most} слов.", "The list is over the limit of {most} words.")


def read_deck(text: str, language: str | None = None) -> list[str]:
    """The entries in order, repeats too. A line or a cell is one entry, unless it is a run of words."""
    return read_list(text, language).cards


def read_list(text: str, language: str | None = None) -> Layout:
    too_many = InputError("text", TOO_MANY.format(most=limits.DECK))
    if normal_length(text) > limits.DECK_TEXT:
        raise InputError("text", TOO_LONG.format(most=limits.DECK_TEXT))
    # Counted first, as the rest takes time for each line, cell and word.
    lines = len(text.splitlines()) * (not text.lstrip().startswith(("[", "{")))
    if lines > MOST_LINES or max(sum(map(text.count, ",;|\t/")), len(text.split())) > MOST_PIECES:
        raise too_many
    rows, ignored, _, spacing = read_cells(text, (), language)
    cells = [cell for row in rows for cell in row]
    lengths = [len(cell.split()) for cell in cells]
    runs = sum(
        n for cell, n in zip(cells, lengths, strict=True) if n > LONGEST_NAME and not spacing.is_phrase(cell)
    )
    # Where most words stand in runs, a shorter line is one too.
    spaced = len(cells) == 1 or 2 * runs > sum(lengths) or _are_columns(cells, spacing)
    longest = 1 if spaced else LONGEST_IDIOM
    parted = len(cells) > len(rows)
    cards = [
        card
        for cell, length in zip(cells, lengths, strict=True)
        for entry in (_run(cell, spacing) if length > max(longest, 2 * parted) else [cell])
        if (card := clean(entry)) not in ("", PLACEHOLDER)
    ]
    if len(cards) > limits.DECK:
        raise too_many
    return Layout([cards], ignored)


def _are_columns(lines: list[str], spacing: Spacing) -> bool:
    """Whether lines of two or three words are so many cards each. A deck of phrases is not so even."""
    widths = {len(line.split()) for line in lines[:-1]}
    if len(lines) < FEWEST_LINES or len(widths) != 1 or widths == {1}:
        return False
    sample = lines[:SAMPLED_LINES]
    return 3 * sum(map(spacing.is_loose, sample)) > 2 * len(sample)


def _run(cell: str, spacing: Spacing) -> Row:
    return [cell] if spacing.is_phrase(cell) else spacing.joined(spacing.run(cell))
