"""Decides which headwords a spelling is read as."""

from functools import cache

from lexicon.english import tables, wordnet
from lexicon.english.headwords import WORD, filed, inflects_as, lower_case, parts_of_speech, tagged, zipf
from validator.languages.english.endings import uninflected

# A headword this much more frequent than its seeming base, in Zipf points, is no form of it: species, specie.
OUTGROWN = 1.5


@cache
def irregular() -> dict[str, list[str]]:
    """The headwords of each irregular form."""
    found: dict[str, list[str]] = {}
    for pos in wordnet.PARTS_OF_SPEECH:
        for form, bases in wordnet.exceptions(pos).items():
            for base in bases:
                if base != form and pos in parts_of_speech().get(base, "") and WORD.fullmatch(form):
                    found.setdefault(form, []).append(base)
    for base, forms in tables.groups("forms").items():
        for form in forms:
            found.setdefault(form, []).append(base)
    return found


@cache
def settled() -> frozenset[str]:
    """The words that a table of ours explains, so that no rule may."""
    members = (word.rstrip("?") for words in tables.groups("families").values() for word in words)
    cut = (word.replace("-", "").replace("?", "") for word in tables.words("splits"))
    return tables.words("whole").union(members, cut)


@cache
def lemmas(text: str) -> tuple[str, ...]:
    """The headwords that the text is read as, likeliest first; none if it is not a known word or form."""
    known = parts_of_speech()
    if text in settled():
        return (filed(text),)
    bases = [*irregular().get(text, ()), *uninflected(text, inflects_as)]
    if text not in known and filed(text) == text:
        return tuple(dict.fromkeys(map(filed, sorted(bases, key=lambda base: -zipf(base)))))
    readings = [text, *(base for base in bases if _is_form(text, base))]
    return tuple(dict.fromkeys(map(filed, sorted(readings, key=lambda word: -_weight(word, text)))))


def _is_form(headword: str, base: str) -> bool:
    if base in irregular().get(headword, ()):
        return zipf(headword) - zipf(base) < OUTGROWN or not headword.startswith(base[:3])
    if headword.endswith(("ing", "ed")) and "v" not in parts_of_speech().get(base, ""):
        return False
    if headword in tables.groups("words")["grammar"] or len(base) < 3:
        return False
    if headword.endswith(("er", "est")) and not {"a", "r"} & set(parts_of_speech().get(headword, "")):
        return False
    return base in lower_case() and zipf(headword) - zipf(base) < OUTGROWN


def _weight(reading: str, text: str) -> float:
    """A text is first of all itself if it is a common noun in use: building, but not banks."""
    if reading != text:
        return zipf(reading)
    is_noun = text in lower_case() and "n" in parts_of_speech().get(text, "")
    return 10 if is_noun and tagged(text) >= 2 else 0
