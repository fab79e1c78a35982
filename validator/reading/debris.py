"""Sheds what comes with pasted lines: a chat's time and sender, labels, comments and row numbers."""

import re
from itertools import pairwise

from validator.reading.annotations import without_annotations

TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\.?\b)?"
DATE = r"\d{1,4}[./-]\d\d?[./-]\d{2,4}"
DAY = r"(?i:(?:today|yesterday|сегодня|вчера|\d\d?\s\w{3,9}\.?(?:\s\d{4})?)(?:\s(?:at|в))?)"
STAMP = rf"(?:(?:{DATE}|{DAY}),?\s){{0,1}}{TIME}(?:,?\s{DATE})?"
BRACKETED = rf"[\[(][^\[\]()]{{0,30}}?{TIME}[^\[\]()]{{0,20}}[\])]"
NAME = r"[^:,;\t|\[\]]{1,40}"
CHAT = re.compile(
    "|".join(
        (
            rf"(?:{BRACKETED}|{STAMP})\s(?:[-–—]\s)?(?:<[^<>]{{1,40}}>|{NAME}:(?=\s|$))",  # WhatsApp, IRC
            rf"(?:{NAME},?\s?)?{BRACKETED}:?",  # Telegram
            rf"(?:[^\s,;|]+,?\s+){{1,3}}?(?:[-–—]\s)?{STAMP}:?$",  # Discord, Slack, VK
            rf"{STAMP}(?:$| (?=\w))",
            r"(?i:forwarded|переслано|пересланное)\b[^,;]{0,60}$",
            r">+\s",
        )
    )
)
SENT_AT = re.compile(rf"(?<=[^,;\s]) {{1,8}}[\[(]?{TIME}[\])]?(?: ?[✓✔]+)?$")
LABEL = re.compile(r"[^:,;\t|]{1,60}:(?=\s|$)")
LINK = re.compile(r"https?://\S+")
NOTE = re.compile(r'#(?!\d+\W+\w)|```|//|"?sep=.?"?[,;\t]*$', re.IGNORECASE)
RULER = re.compile(r"[-=_*~+─━═┼┬┴├┤┌┐└┘]{4,}|[+|]?(?: ?:?[-=]{2,}:? ?[+|]){1,100}(?: ?:?[-=]{2,}:?)?")
ROW_LABEL = re.compile(
    r"""(?:(?i:row|ряд|строка) ?|[№#|"(] ?)?(\d{1,5}|[^\W\d_])(?:[.)"]+|:(?!\d)|(?=[\s,;|])) *[-–—]?(?!-)"""
)
COLUMN_NAME = re.compile(
    r"(?:(?:column|col|field|столбец|колонка|unnamed:|[cv])[ _]?)?(\d{1,2})|([^\W\d_])", re.IGNORECASE
)
CORNER = re.compile(r"[\W_]*|row|ряд|n|no\.?|id", re.IGNORECASE)
TABLE_HEAD = re.compile(r"[^,;\t]{0,20}(?=[,;\t].*\b(?:words?|cards?|слов[оа]|карточк[аи])\b)", re.IGNORECASE)
GAPS = re.compile(r"""[\s,;|"]+""")
CELL_GAPS = re.compile(r"""\s*+[,;|\t"][\s,;|"]*""")
ALPHABETS = ("abcdefghijkl", "абвгдежзикл", "абвгдеёжзик", "aбbгдe", "авсdе")
FEWEST_LABELS = 3
FEWEST_WORDS = 3
MOST_HEADINGS = 8


def shed_lines(text: str, ignored: list[str]) -> list[str]:
    """The lines that may hold cards, with "" for each gap between them. The rest goes to `ignored`."""
    lines = [line.strip(" \xa0\ufeff\u200b\u200e\u200f\x1a") for line in text.splitlines()]
    last = max((at for at, line in enumerate(lines) if line), default=0)
    kept: list[str] = []
    for at, line in enumerate(lines):
        if NOTE.match(line) or _is_ruler(line, kept):
            ignored += [line] if any(map(str.isalnum, line)) else []
            line = ""
        elif ":" in line or line[:1] in ">FfПп":
            line = _without_chat(line, at == last, ignored)
        kept.append(line)
    kept = _without_labels(without_annotations(kept, ignored), ignored)
    for at in [at for at, line in enumerate(kept) if line.strip(",;\t")][:6]:
        if _names_columns(kept[at]):
            ignored += [" ".join(GAPS.split(line)).strip() for line in kept[: at + 1] if line.strip(",;\t")]
            kept = kept[at + 1 :]
            break
    return _without_row_labels(kept, ignored)


def _is_ruler(line: str, above: list[str]) -> bool:
    """`--- | ---` is a row of covered cards, except under the first row of a Markdown table."""
    if not RULER.fullmatch(line):
        return False
    under_first = bool(above) and "|" in above[-1] and not any("|" in each for each in above[-2:-1])
    return under_first or "|" not in line or any(mark in line for mark in ("----", ":", "+", "="))


def _without_chat(line: str, is_last: bool, ignored: list[str]) -> str:
    ignored += LINK.findall(line)
    line = LINK.sub("", line).strip(" ")
    # Nothing follows the last line, so a time there is under a card and not over a message.
    if (chat := CHAT.match(line)) and not (is_last and SENT_AT.search(line) and chat.end() == len(line)):
        ignored.append(chat[0].strip())
        line = line[chat.end() :].strip(" ")
    if sent := SENT_AT.search(line):
        ignored.append(sent[0].strip())
        line = line[: sent.start()]
    return line


def _without_labels(lines: list[str], ignored: list[str]) -> list[str]:
    """A colon ends a label if nothing or a list follows it, or if most lines have one."""
    labels = [LABEL.match(line) for line in lines]
    everywhere = 2 * sum(map(bool, labels)) > sum(map(bool, lines))
    rests = [
        line[label.end() :].strip(" ") if label else line for line, label in zip(lines, labels, strict=True)
    ]
    glossed = everywhere and _are_cards([label[0] for label in labels if label], rests)
    kept = []
    for line, label, rest in zip(lines, labels, rests, strict=True):
        if label and rest and glossed:
            ignored.append(rest)
            line = label[0].removesuffix(":")
        elif label and (everywhere or not rest or len(GAPS.split(rest, FEWEST_WORDS)) >= FEWEST_WORDS):
            ignored.append(label[0])
            line = rest
        elif line.rstrip(",;\t").endswith(":"):
            ignored.append(line.rstrip(",;\t"))
            line = ""
        kept.append(line)
    return kept


def _are_cards(names: list[str], rests: list[str]) -> bool:
    """Senders and headings are few, and row labels are numbered. Many other names are cards with notes."""
    return (
        len(set(names)) == len(names) > MOST_HEADINGS
        and not any(map(str.isdigit, "".join(names)))
        and not any(map(CELL_GAPS.search, rests))
        and 2 * sum(len(rest.split()) < FEWEST_WORDS for rest in rests if rest) > len(names)
    )


def _in_order(labels: list[str]) -> bool:
    if all(map(str.isdecimal, labels)):
        return all(int(second) == int(first) + 1 for first, second in pairwise(labels))
    return any(alphabet.startswith("".join(labels).lower()) for alphabet in ALPHABETS)


def _names_columns(line: str) -> bool:
    for gaps in (CELL_GAPS, GAPS):
        cells = [cell for cell in gaps.split(line[:400].strip()) if cell]
        names = [COLUMN_NAME.fullmatch(cell) for cell in cells[bool(cells and CORNER.fullmatch(cells[0])) :]]
        labels = [name[1] or name[2] for name in names if name]
        if len(labels) == len(names) >= FEWEST_LABELS and _in_order(labels) and labels[0] not in "3456789":
            return True
    return False


def _without_row_labels(lines: list[str], ignored: list[str]) -> list[str]:
    """Numbers or letters that count the lines. What stands above the first of them is a title."""
    filled = [at for at, line in enumerate(lines) if line.strip(",;\t")]
    found = {at: label for at in filled if (label := ROW_LABEL.match(lines[at].lstrip(",;\t")))}
    labels = [label[1] for label in found.values()]
    rests = {at: label.string[label.end() :] for at, label in found.items()}
    enough = len(found) >= (2 if labels[:1] == ["1"] else FEWEST_LABELS) and 2 * len(found) > len(filled)
    numbered = len(found) >= 10 and all(map(str.isdecimal, labels))
    if not enough or not (numbered or _in_order(labels)) or not any(rest.strip() for rest in rests.values()):
        return lines
    first = min(found)
    if first and (head := TABLE_HEAD.match(lines[first - 1])):
        first -= 1
        rests[first] = lines[first][head.end() :]
    ignored += [*(lines[at].strip(",;\t") for at in filled if at < first), " ".join(labels)]
    return [rests.get(at, line) for at, line in enumerate(lines) if at >= first]
