"""Keeps a user's text from being taken for anything else by a spreadsheet."""

FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_text(cell: str) -> str:
    """The cell with an apostrophe before it, if it would otherwise start a formula."""
    return (
        f"'{cell}" if cell.startswith(("\t", "\r", "\n")) or cell.lstrip().startswith(FORMULA_SIGNS) else cell
    )
