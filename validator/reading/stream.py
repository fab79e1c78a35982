"""Reads a text of any length line by line, in the encodings that `files` knows."""

import codecs
import io
from collections.abc import Iterator

from validator.reading.files import CONTROL, NOT_TEXT, SNIFFED_BYTES, NotText, code_page, evident_encoding

SNIFFED_TEXT = 256


class Lines:
    """Lines with their endings. A byte that cannot be read becomes U+FFFD.

    `encoding` is `None` for as long as the text has been plain ASCII.
    """

    def __init__(self, file: io.BufferedReader) -> None:
        head = file.peek(SNIFFED_BYTES)
        evident = evident_encoding(head)
        if CONTROL.search(head[:SNIFFED_TEXT].decode(evident or "utf-8", "replace")):
            raise NotText("", NOT_TEXT)
        self._eight_bit = evident is None
        self.encoding = evident or _encoding_of(head)
        self._text = io.TextIOWrapper(file, evident or "latin-1", "replace", newline="")

    def __iter__(self) -> Iterator[str]:
        for line in self._text:
            if self._eight_bit and not line.isascii():
                data = line.encode("latin-1")
                self.encoding = self.encoding or _encoding_of(data)
                line = data.decode(self.encoding or "ascii", "replace")
            yield line


def _encoding_of(data: bytes) -> str | None:
    """UTF-8 stays so in spite of a broken byte, or of a letter that is cut at the end."""
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(data)
    if text.isascii():
        return None
    broken = text.count("\ufffd")
    return "utf-8" if 2 * broken < len(text) - len(text.encode("ascii", "ignore")) else code_page(data)
