"""The pure-Python reader answers as marisa-trie does."""

import shutil
from itertools import islice

import marisa_trie
import pytest
from hypothesis import given
from hypothesis import strategies as st

from validator.languages import trie
from validator.languages.data import DATA, WordMap, mapped

FILES = sorted(DATA.glob("*/*.marisa"))
WORDS = st.text("абв\0-z", max_size=12)


def both(kind, data):
    pair = getattr(marisa_trie, kind)(), getattr(trie, kind)()
    for each in pair:
        each.map(data)
    return pair


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_compiled_file(path):
    data = mapped(path)
    theirs, ours = both("Trie" if path.stem == "meaning" else "BytesTrie", data)
    keys = list(islice(theirs.iterkeys(), 0, None, len(theirs) // 300 + 1))
    assert len(keys) > 10
    for key in keys:
        for asked in (key, key[:-1], f"{key}а", key[::-1]):
            assert ours.get(asked) == theirs.get(asked)


@given(st.dictionaries(WORDS, st.binary(max_size=6), min_size=1), st.lists(WORDS))
def test_any_map(entries, others):
    data = memoryview(marisa_trie.BytesTrie(entries.items()).tobytes())
    ours = both("BytesTrie", data)[1]
    for key in [*entries, *others]:
        assert (key in ours, ours.get(key)) == (key in entries, [entries[key]] if key in entries else None)
        assert dict(ours.iteritems(key[:2])) == {k: v for k, v in entries.items() if k.startswith(key[:2])}


def test_a_file_in_a_cyrillic_folder(tmp_path):
    (tmp_path / "Пользователь").mkdir()
    shutil.copy(DATA / "en" / "vocabulary.marisa", tmp_path / "Пользователь")
    assert "moon" in WordMap(tmp_path / "Пользователь" / "vocabulary.marisa")
