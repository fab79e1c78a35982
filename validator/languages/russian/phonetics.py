"""How a Russian word sounds.

A transcription has one letter a sound, `'` after a soft consonant, and the stressed vowel in upper case.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

VOWELS = "аеёиоуыэюя"
CLUSTERS = {
    **dict.fromkeys(("сч", "зч", "жч", "шч", "стч", "здч", "сщ"), "щ"),
    **dict.fromkeys(("тц", "дц"), "ц"),
    **dict.fromkeys(("тч", "дч"), "ч"),
    **dict.fromkeys(("сш", "зш"), "ш"),
    **dict.fromkeys(("сж", "зж"), "ж"),
    **dict.fromkeys(("тск", "дск"), "цк"),
    **dict.fromkeys(("тств", "дств"), "цтв"),
    **dict.fromkeys(("ндск", "нтск"), "нск"),
    "стн": "сн",
    "здн": "зн",
    "стл": "сл",
    "стск": "ск",
    "лнц": "нц",
    "рдц": "рц",
    "вств": "ств",
    "гк": "хк",
    "гч": "хч",
    "тся": "ца",
    "ться": "ца",
    "ьо": "ьё",
    "ьи": "ьйи",
}
CLUSTER = re.compile("|".join(sorted(CLUSTERS, key=len, reverse=True)).replace("ся", "ся$"))
IOTATED = re.compile(rf"(?<![^{VOWELS}ъь])(?=[еёюя])")
GENITIVE = re.compile(r"(?<=[ое])г(?=о(?:ся)?$)")
DEVOICED = dict(zip("бвгджз", "пфктшс", strict=True))
VOICED = {voiceless: voiced for voiced, voiceless in DEVOICED.items()}
VOICELESS = frozenset("пфктшсхцчщ")
HARD, SOFT = frozenset("жшц"), frozenset("чщй")
SOFTENING = frozenset("еёиюяь")
STRESSED = dict(zip(VOWELS, "АЭОИОУЫЭУА", strict=True))
REDUCED = dict(zip(VOWELS, "аииииуыиуи", strict=True)) | {"о": "а"}
REDUCED_AFTER_HARD = REDUCED | {"е": "ы", "ё": "ы", "и": "ы", "э": "ы", "я": "а"}
SYLLABLE = re.compile(f"[^{VOWELS}]*[{VOWELS}](?:[^{VOWELS}]+$)?|.+")
CACHED_SYLLABLES = 8192
RHYME = re.compile(r"[АЭИОУЫ].+|[^АЭИОУЫ']'?[АЭИОУЫ]$")
# What a word keeps, whatever is reduced, devoiced or silent in it: letters of one kind become one letter.
KINDS = {"а": "аеёиоыэя", "у": "ую", "п": "бп", "ш": "жчшщ", "": "вгдзйкстфхцъь-'"}
OUTLINE = str.maketrans({letter: kind or None for kind, letters in KINDS.items() for letter in letters})
MAYBE_SILENT = re.compile(r"([^а])(?=л*\1)|л(?=н)")


def outline(text: str) -> str:
    """Equal for any two texts that can share a transcription."""
    return MAYBE_SILENT.sub("", text.translate(OUTLINE))


def transcribe(text: str, syllables: Iterable[int], inflected: bool = False) -> list[str]:
    """The sound of the text with each of the syllables (from 0) stressed in turn."""
    if inflected:
        text = GENITIVE.sub("в", text)
    text = IOTATED.sub("й", CLUSTER.sub(lambda found: CLUSTERS[found[0]], text.replace("-", "")))
    *open_syllables, last = SYLLABLE.findall(text) or [""]
    pieces = [*map(_inner, open_syllables), _final(last)]
    sounds = [reduced for reduced, _ in pieces]
    if not pieces[-1][1]:
        return sounds
    variants = []
    for at in syllables:
        reduced, sounds[at] = pieces[at]
        variants.append("".join(sounds))
        sounds[at] = reduced
    return variants


@lru_cache(CACHED_SYLLABLES)
def _final(syllable: str) -> tuple[str, str]:
    """A word's last syllable unstressed, and stressed if it has a vowel."""
    sounds, vowels = _read_backwards(syllable)
    reduced = "".join(reversed(sounds))
    for at, stressed in vowels:
        sounds[at] = stressed
    return reduced, "".join(reversed(sounds)) if vowels else ""


@lru_cache(CACHED_SYLLABLES)
def _inner(syllable: str) -> tuple[str, str]:
    """No sound acts across a vowel, so all that matters is that something follows."""
    reduced, stressed = _final(f"{syllable}м")
    return reduced[:-1], stressed[:-1]


def _read_backwards(text: str) -> tuple[list[str], list[tuple[int, str]]]:
    """Unstressed sounds from the last to the first, and where each vowel is, with its stressed sound."""
    sounds: list[str] = []
    vowels = []
    voicing = DEVOICED
    soft = False
    following = ""
    for at in range(len(text) - 1, -1, -1):
        letter = text[at]
        if letter in STRESSED:
            before = text[at - 1] if at else ""
            hard = before in HARD or (letter == "э" and before not in STRESSED and at > 0)
            vowels.append((len(sounds), "Ы" if hard and letter == "и" else STRESSED[letter]))
            if letter in "ая" and not sounds:
                following = "а"
            elif letter in "ао" and before in SOFT:
                following = "и"
            else:
                following = (REDUCED_AFTER_HARD if hard else REDUCED)[letter]
            sounds.append(following)
            voicing, soft = {}, letter in SOFTENING
        elif letter in "ъь":
            soft = letter == "ь"
        else:
            letter = voicing.get(letter, letter)
            if letter in VOICELESS:
                voicing = DEVOICED
            elif letter != "в":
                voicing = VOICED if letter in DEVOICED else {}
            if letter in "сзн" and following in ("т'", "д'", "н'", "ч", "щ"):
                soft = True
            if following[:1] != letter:
                following = f"{letter}'" if soft and letter not in HARD and letter not in SOFT else letter
                sounds.append(following)
            soft = False
    return sounds, vowels


def rhyme_of(sound: str) -> str | None:
    """All from the stressed vowel on; a stressed last vowel needs the consonant before it too."""
    found = RHYME.search(sound)
    return found[0].replace("Ы", "И").replace("'А", "А") if found else None
