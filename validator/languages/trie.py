"""Reads marisa-trie's files in pure Python, where that library is not to be had: in a browser.

A file is a chain of tries in level-order unary form. An edge of several bytes is a link into the next trie,
whose keys are those edges backwards; the last trie's links point into plain text.
"""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache

SIGNATURE = b"We love Marisa.\0"
SEPARATOR = b"\xff"  # between a key and its value
NO_LINK = 0xFFFFFF
BLOCK = 512  # bits between two running counts of ones
WORD = (1 << 64) - 1
ONES_OF_BYTE = [[at for at in range(8) if byte >> at & 1] for byte in range(256)]
CACHED_EDGES = 32768
CACHED_LINKS = 8192


class _Reader:
    def __init__(self, data: memoryview) -> None:
        if data[: len(SIGNATURE)] != SIGNATURE:
            raise ValueError("this is not a marisa trie")
        self._data, self._at = data, len(SIGNATURE)

    def numbers(self, form: str) -> tuple[int, ...]:
        found = struct.unpack_from(f"<{form}", self._data, self._at)
        self._at += struct.calcsize(f"<{form}")
        return found

    def vector(self) -> memoryview:
        (size,) = self.numbers("Q")
        start, self._at = self._at, self._at + size + -size % 8
        return self._data[start : start + size]


class _Bits:
    def __init__(self, reader: _Reader) -> None:
        self.bytes = reader.vector()
        _, self.ones = reader.numbers("II")
        self._counts = reader.vector().cast("I")[::3]
        self._words = self.bytes.cast("Q")
        reader.vector(), reader.vector()

    def __getitem__(self, at: int) -> int:
        return self.bytes[at >> 3] >> (at & 7) & 1

    @cached_property
    def _before(self) -> tuple[list[int], list[int]]:
        """How many zeros, and how many ones, stand before each block."""
        ones = self._counts.tolist()[:-1]
        return [block * BLOCK - count for block, count in enumerate(ones)], ones

    def rank(self, at: int) -> int:
        """How many ones stand before the position."""
        block = int.from_bytes(self.bytes[at // BLOCK * 64 : (at >> 3) + 1], "little")
        return self._counts[at // BLOCK] + (block & (1 << at % BLOCK) - 1).bit_count()

    def select(self, bit: int, index: int) -> int:
        """The position of the zero, or the one, that has so many of its kind before it."""
        before = self._before[bit]
        block = bisect_right(before, index) - 1
        index -= before[block]
        at, flip = block * 8, 0 if bit else WORD
        while index >= (count := (word := self._words[at] ^ flip).bit_count()):
            index, at = index - count, at + 1
        at *= 64
        while index >= len(ones := ONES_OF_BYTE[word & 255]):
            index, word, at = index - len(ones), word >> 8, at + 8
        return at + ones[index]


class _Level:
    def __init__(self, reader: _Reader) -> None:
        self.shape, self.terminal, self._linked = _Bits(reader), _Bits(reader), _Bits(reader)
        self._bases, self._extras = reader.vector(), reader.vector()
        self._extra_width, self._extra_mask, _ = reader.numbers("IIQ")
        self._tail, self._tail_ends = bytes(reader.vector()), _Bits(reader)
        self._next = _Level(reader) if self._linked.ones and not self._tail else None
        self._shortcuts = reader.vector().cast("I")  # frequent edges: parent, child, label
        self._mask = len(self._shortcuts) // 3 - 1
        self._top_nodes, _ = reader.numbers("II")
        self._text_of = lru_cache(CACHED_LINKS)(self._follow)
        self.step = lru_cache(CACHED_EDGES)(self._step)

    def label(self, node: int) -> bytes:
        """The bytes on the edge into the node."""
        if not self._linked[node]:
            return bytes((self._bases[node],))
        at = self._linked.rank(node) * self._extra_width
        extra = int.from_bytes(self._extras[at >> 3 : (at >> 3) + 5], "little") >> (at & 7) & self._extra_mask
        return self._text_of(self._bases[node] | extra << 8)

    def _shortcut_label(self, packed: int) -> bytes:
        return bytes((packed & 255,)) if packed >> 8 == NO_LINK else self._text_of(packed)

    def _follow(self, link: int) -> bytes:
        if self._next:
            return self._next.climb(link)
        if not self._tail_ends.ones:
            return self._tail[link : self._tail.index(0, link)]
        last = next(at for at in range(link, len(self._tail)) if self._tail_ends[at])
        return self._tail[link : last + 1]

    def climb(self, node: int) -> bytes:
        """The labels from the node up to the root."""
        text = b""
        while node:
            at = 3 * (node & self._mask)
            if self._shortcuts[at + 1] == node:
                text += self._shortcut_label(self._shortcuts[at + 2])
                node = self._shortcuts[at]
            else:
                text += self.label(node)
                node = self.shape.select(1, node) - node - 1 if node > self._top_nodes else 0
        return text

    def children(self, node: int) -> range:
        start = end = self.shape.select(0, node) + 1
        while self.shape[end]:
            end += 1
        return range(start - node - 1, end - node - 1)

    def _step(self, node: int, byte: int) -> tuple[int, bytes] | None:
        """The child whose label starts with the byte, and that label."""
        at = 3 * ((node ^ node << 5 ^ byte) & self._mask)
        if (
            self._shortcuts[at] == node
            and (label := self._shortcut_label(self._shortcuts[at + 2]))[0] == byte
        ):
            return self._shortcuts[at + 1], label
        for child in self.children(node):
            if (label := self.label(child))[0] == byte:
                return child, label
        return None


class _Trie:
    def map(self, data: memoryview) -> None:
        self._top = _Level(_Reader(data))

    def _descend(self, prefix: bytes) -> tuple[int, bytes] | None:
        """The highest node whose path starts with the prefix, and that path."""
        node, path, step = 0, b"", self._top.step
        while len(path) < len(prefix):
            if (found := step(node, prefix[len(path)])) is None:
                return None
            node, path = found[0], path + found[1]
            if not (prefix.startswith(path) or path.startswith(prefix)):
                return None
        return node, path

    def _entries(self, prefix: bytes) -> Iterator[bytes]:
        top, found = self._top, self._descend(prefix)
        stack = [found] if found else []
        while stack:
            node, path = stack.pop()
            if top.terminal[node]:
                yield path
            stack += [(child, path + top.label(child)) for child in reversed(top.children(node))]


class Trie(_Trie):
    """This and `BytesTrie` have the methods of their namesakes in `marisa_trie` that we use."""

    def get(self, key: str) -> int | None:
        found, terminal = self._descend(spelled := key.encode()), self._top.terminal
        return terminal.rank(found[0]) if found and found[1] == spelled and terminal[found[0]] else None


class BytesTrie(_Trie):
    def get(self, key: str) -> list[bytes] | None:
        prefix = key.encode() + SEPARATOR
        return [entry[len(prefix) :] for entry in self._entries(prefix)] or None

    def __contains__(self, key: str) -> bool:
        return self._descend(key.encode() + SEPARATOR) is not None

    def iteritems(self, prefix: str) -> Iterator[tuple[str, bytes]]:
        for entry in self._entries(prefix.encode()):
            key, _, value = entry.partition(SEPARATOR)
            yield key.decode(), value

    def iterkeys(self, prefix: str) -> Iterator[str]:
        return (key for key, _ in self.iteritems(prefix))
