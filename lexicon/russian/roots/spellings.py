"""Which spellings could be one root."""

import re
from functools import cache

from lexicon.russian.roots.corpus import WORD

PREFIXES = frozenset(
    WORD.findall(
        "без бес в вз во воз вос вс вы до за из ис на над не недо низ о об от па пере по под пре пред при "
        "про раз рас с со су у"
    )
)
FINALS = (
    "к ч ц",
    "г ж з",
    "д ж жд",
    "х ш",
    "с ш",
    "т ч щ",
    "ст щ ск",
    "б бл",
    "в вл",
    "м мл",
    "п пл",
    "ф фл",
)
INSIDE = (("оро", "ра"), ("оло", "ла"), ("оло", "ле"), ("ере", "ре"), ("о", "а"), ("е", "и"), ("ы", "и"))
FLEETING = re.compile("(?<=[^аеиоуыэюя])[ое](?=[^аеиоуыэюя]$)")


@cache
def alternants(spelling: str) -> frozenset[str]:
    """The spelling as regular alternations could change it: рук and руч, ветер and ветр."""
    found = {spelling}
    for first, second in INSIDE:
        found |= {spelling.replace(first, second, 1), spelling.replace(second, first, 1)}
    found |= {FLEETING.sub(gap, spelling) for gap in ("", "ь")}
    for form in list(found):
        for finals in map(str.split, FINALS):
            found |= {form[: -len(old)] + new for old in finals if form.endswith(old) for new in finals}
    return frozenset(found)


def alternate(first: str, second: str) -> bool:
    return first in alternants(second) or second in alternants(first)


def extends(longer: str, shorter: str) -> bool:
    """Whether the longer could be the shorter with a suffix that the dictionary left on it."""
    return any(len(form) > 2 and longer.startswith(form) for form in alternants(shorter))


def begin_alike(first: str, second: str) -> bool:
    shared = max(4, min(len(first), len(second)) - 2)
    return len(first) >= shared and first[:shared] == second[:shared]


def prefixed(longer: str, shorter: str) -> bool:
    rests = (longer[length:] for length in range(1, 5) if longer[:length] in PREFIXES)
    return any(extends(rest, shorter) for rest in rests)
