"""Looks a form up in one of simplemma's dictionaries without reading all of it first.

A dictionary is a sorted run of records, and each spells only what differs from the form before it. So reading
can begin only at a *landmark*: the offsets of the few records that together spell some form, its own last.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from simplemma.strategies.dictionaries import dictionary_factory, frontcode

Landmark = Sequence[int]  # each offset counts from the one before
Record = tuple[int, bytes, bytes]  # its offset, its form and its lemma
RECORDS_APART = 32


class Forms:
    def __init__(self, code: str, landmarks: Sequence[Landmark] = ()) -> None:
        # simplemma lists its files once, and a phone may download one later.
        dictionary_factory.SUPPORTED_LANGUAGES |= {code}
        self._data = dictionary_factory._read_decompressed(code)
        backwards, _, first = frontcode._read_header(self._data)
        self._step = -1 if backwards else 1
        self._starts = [self.spelled_by(landmark) for landmark in ([first], *landmarks)]
        # After each landmark, some of the records that look-ups have passed, to begin later ones from.
        self._known = [[start] for start in self._starts]

    def get(self, form: str) -> str | None:
        wanted = form.encode()[:: self._step]
        if (at := _last_up_to(wanted, self._starts)) < 0:
            return None
        known = self._known[at]
        near, passed = known[_last_up_to(wanted, known)], []
        for count, record in enumerate(self.records(near), 1):
            if count % RECORDS_APART == 0 and near is known[-1]:
                passed.append(record)
            if record[1] >= wanted:
                break
        if passed:
            self._known[at] = known + passed
        return record[2][:: self._step].decode() if record[1] == wanted else None

    def spelled_by(self, landmark: Landmark) -> Record:
        record = (0, b"", b"")
        for offset in accumulate(landmark):
            record = next(self.records((offset, record[1], b"")))
        return record

    def records(self, start: Record | None = None) -> Iterator[Record]:
        """From that record, or else the first, to the end. Forms and lemmas may be spelled backwards."""
        return frontcode._iter_records(self._data, *(start or self._starts[0]))


def _last_up_to(form: bytes, records: list[Record]) -> int:
    return bisect_right(records, form, key=lambda record: record[1]) - 1
