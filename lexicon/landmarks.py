"""Compiles the places from which simplemma's large dictionaries can be read. They hold no word of them."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import msgpack

from validator.languages.data import DATA
from validator.languages.generic.forms import Forms, Landmark
from validator.languages.listings import landmarks_file, listings

RECORDS_APART = 1024


def build() -> None:
    for code in listings():
        if name := landmarks_file(code):
            (DATA / name).parent.mkdir(exist_ok=True)
            (DATA / name).write_bytes(msgpack.encode(list(landmarks(Forms(code)))))


def landmarks(forms: Forms) -> Iterator[Landmark]:
    # The records that spell this form: from which letter on each does, and its offset.
    spellers: list[tuple[int, int]] = []
    last_form, last_lemma, since = b"", b"", 0
    for offset, form, lemma in forms.records():
        shared = min(len(form), len(last_form))
        while form[:shared] != last_form[:shared]:
            shared -= 1
        while spellers and spellers[-1][0] >= shared:
            spellers.pop()
        spellers.append((shared, offset))
        # A record that repeats the lemma before it does not spell that lemma.
        if (since := since + 1) >= RECORDS_APART and lemma != last_lemma:
            landmark = [b - a for a, b in pairwise([0, *(offset for _, offset in spellers)])]
            if forms.spelled_by(landmark) != (offset, form, lemma):
                raise ValueError("simplemma no longer stores its dictionaries as `Forms` reads them")
            yield landmark
            since = 0
        last_form, last_lemma = form, lemma
