"""Sheds the marks that stand beside each card: its colour, its place, a tick box or a coloured square."""

import re

TEAM = (
    r"(?:red|blue|neutral|civilian|bystander|assassin|black|mine|убийца|мина"
    r"|(?:красн|син|мирн|нейтральн|ч[её]рн)(?:[ыи][йе]|[ая]я))"
)
COLOUR = re.compile(
    rf"(?<=\w)(?: ?[(\[]{TEAM}[)\]]|(?: ?[:=]| [-–—]) ?{TEAM}(?= ?(?:[,;\t|]|$)))", re.IGNORECASE
)
TICK_BOX = re.compile(r"\[[ xXхХ✓]\] ?(?=\w)")
PLACE = re.compile(r"(?<![^\s,;|])[^\W\d_]?\d{1,2}: (?=[^\W\d])")
PICTURE = re.compile("[\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]\ufe0f?")
BEFORE_WORD = re.compile(rf"{PICTURE.pattern} ?(?=\w)")
AFTER_WORD = re.compile(rf"(?<=\w) ?{PICTURE.pattern}")
WORD = re.compile(r"\w+")
PARTED = re.compile(r"[,;\t|]")
FEWEST = 2


def without_annotations(lines: list[str], ignored: list[str]) -> list[str]:
    """A mark is shed only where it recurs. A lone picture between cards stands for a covered one."""
    text = "\n".join(lines)
    marks = [mark for mark in (COLOUR, TICK_BOX) if _count(mark, lines) >= FEWEST]
    if any(len(PLACE.findall(line)) > FEWEST for line in lines if ":" in line):
        marks.append(PLACE)
    pictures = len(PICTURE.findall(text))
    if pictures > FEWEST and 3 * pictures > 2 * len(WORD.findall(text)):
        marks += [mark for mark in (BEFORE_WORD, AFTER_WORD) if _count(mark, lines) == pictures][:1]
    for mark in marks:
        ignored.append(
            " ".join(dict.fromkeys(found.strip(" :=-–—") for line in lines for found in mark.findall(line)))
        )
        # Where nothing else parts the cards, their marks did.
        lines = [mark.sub("" if PARTED.search(line) else "•", line).strip("• ") for line in lines]
    return lines


def _count(mark: re.Pattern[str], lines: list[str]) -> int:
    return sum(len(mark.findall(line)) for line in lines)
