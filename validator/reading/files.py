"""Reads text files as editors and spreadsheets really save them."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from clue_rules.text import Text
from validator import limits
from validator.errors import InputError, quote
from validator.languages.profiles import least_cost

# UTF-32 first: its little-endian mark starts like UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
CODE_PAGES = {"CYRILLIC": ("cp1251", "koi8-r", "cp866"), "LATIN": ("cp1252", "cp1250")}
USUAL_LEAD = 3  # nats, for the first of them
SNIFFED_BYTES = 65536
SNIFFED_WORDS = 40
RUN = re.compile(rb"[A-Za-z\x80-\xff]{2,24}")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
NOT_TEXT = Text(
    "Это не обычный текст. Сохраните файл как текст или CSV в кодировке UTF-8.",
    "This is not plain text. Save it as text or CSV, in UTF-8.",
)
REASONS: dict[type[Exception], Text] = {
    FileNotFoundError: Text("такого файла нет", "there is no such file"),
    NotADirectoryError: Text("такого файла нет", "there is no such file"),
    IsADirectoryError: Text("это папка, а не файл", "it is a folder, not a file"),
    PermissionError: Text("нет прав на чтение", "you are not allowed to read it"),
}
UNREADABLE = Text("файл не открывается", "the file does not open")


class NotText(InputError):
    """Bytes that no encoding of ours makes text of."""


def decode(data: bytes, most: int = limits.FILE_BYTES) -> str:
    if len(data) > most:
        text = Text("Файл больше предела: {most} байт.", "The file is over the limit of {most} bytes.")
        raise InputError("", text.format(most=most))
    for encoding in _encodings(data):
        try:
            decoded = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not CONTROL.search(decoded):
            return decoded
    raise NotText("", NOT_TEXT)


def _encodings(data: bytes) -> Iterator[str]:
    if evident := evident_encoding(data):
        yield evident
    else:
        yield "utf-8"
        yield code_page(data)


def evident_encoding(data: bytes) -> str | None:
    """None for a text that may be UTF-8 or in a code page."""
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    data = data[:SNIFFED_BYTES]
    # Without a mark, UTF-16 shows in its high bytes: 0 for Latin, 4 for Cyrillic.
    even, odd = (half.count(0) + half.count(4) for half in (data[::2], data[1::2]))
    if 4 * max(even, odd) > len(data):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def code_page(data: bytes) -> str:
    """The one in which the words are spelled most like some language."""
    data = data[:SNIFFED_BYTES]
    # Russian fills whole words with high bytes; a Western accent stands among plain letters.
    cyrillic = len(re.findall(rb"[\x80-\xff]{3}", data))
    western = len(re.findall(rb"[A-Za-z][\x80-\xff]|[\x80-\xff][A-Za-z]", data))
    script = "LATIN" if western > cyrillic else "CYRILLIC"
    usual, *others = CODE_PAGES[script]
    found = RUN.findall(data)
    words = [word for word in found if not word.isascii()][:SNIFFED_WORDS]
    if words and script == "LATIN":
        words += list(filter(bytes.isascii, found))[: SNIFFED_WORDS - len(words)]

    def cost(page: str) -> float:
        spelled = [word.decode(page, "replace").lower() for word in words]
        return least_cost(spelled, script) - USUAL_LEAD * (page == usual)

    return min(usual, *others, key=cost) if words else usual


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(limits.FILE_BYTES + 1))
    except InputError as error:
        raise InputError(str(path), error.text) from None
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None


def unreadable(path: Path, error: Exception) -> InputError:
    text = Text("Не удалось прочитать {path}: {why}.", "Cannot read {path}: {why}.")
    return InputError("", text.format(path=quote(path), why=REASONS.get(type(error), UNREADABLE)))
