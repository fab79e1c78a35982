"""The records of `words.marisa` and `roots.marisa`, as the build writes and the pack reads them."""

from typing import NamedTuple

from clue_rules.words import Root, Standing

STANDINGS: dict[str, Standing] = {
    "C": "common",
    "N": "name",
    "P": "pet-name",
    "A": "acronym",
    "F": "foreign",
    "U": "unknown",
}
LETTERS = {standing: letter for letter, standing in STANDINGS.items()}
STARTS_COMPOUNDS = "<"
ENDS_COMPOUNDS = ">"


class Entry(NamedTuple):
    standing: Standing
    marks: str  # parts of speech (n, v, a, r), and which side of a compound the word is often found on
    lemmas: tuple[str, ...]


def pack_entry(text: str, entry: Entry) -> str:
    lemmas = () if entry.lemmas == (text,) else entry.lemmas
    return " ".join((LETTERS[entry.standing] + entry.marks, *lemmas))


def unpack_entry(text: str, record: str) -> Entry:
    head, *lemmas = record.split()
    return Entry(STANDINGS[head[0]], head[1:], tuple(lemmas) or (text,))


def pack_roots(roots: tuple[Root, ...]) -> str:
    """The morphemes' lengths, then each root as its index, `=` or `?`, and its family if that differs."""
    morphemes = roots[0].morphemes
    fields = [",".join(str(len(morpheme)) for morpheme in morphemes[:-1])]
    for root in roots:
        family = "" if root.family == morphemes[root.index] else root.family
        fields.append(f"{root.index}{'=' if root.sure else '?'}{family}")
    return " ".join(fields)


def unpack_roots(text: str, record: str) -> tuple[Root, ...]:
    lengths, *fields = record.split(" ")
    pieces = []
    for length in map(int, lengths.split(",")) if lengths else ():
        pieces.append(text[:length])
        text = text[length:]
    morphemes = (*pieces, text)
    return tuple(
        Root(field[2:] or morphemes[int(field[0])], morphemes, int(field[0]), field[1] == "=")
        for field in fields
    )
