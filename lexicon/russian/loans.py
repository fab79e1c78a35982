"""English words as Russians spell them by ear: «эппл», «хаус», «плиз»."""

from collections.abc import Callable, Iterator
from itertools import islice, product

from lexicon.sources import cmudict_rows, frequencies
from validator.languages.russian.morphology import loan_key

ENGLISH_WORDS = 4000
SHORTEST = 3
SURELY_SETTLED = 7  # letters; a shorter Russian look-alike may be chance
SOUNDS = {
    "AA": "а о", "AE": "е а", "AH": "а е о", "AO": "о", "AW": "ау", "AY": "ай", "EH": "е", "ER": "ер ёр",
    "EY": "ей", "IH": "и е", "IY": "и", "OW": "оу о", "OY": "ой", "UH": "у", "UW": "у", "B": "б", "CH": "ч",
    "D": "д", "DH": "з", "F": "ф", "G": "г", "HH": "х", "JH": "дж", "K": "к", "L": "л", "M": "м", "N": "н",
    "NG": "нг н", "P": "п", "R": "р", "S": "с", "SH": "ш", "T": "т", "TH": "с т ф", "V": "в", "W": "в у",
    "Y": "ь й", "Z": "з с", "ZH": "ж",
}  # fmt: skip
IOTATED = {"ьу": "ью", "йу": "ю", "йе": "е", "йа": "я", "ё": "е"}


def loan_keys(is_russian: Callable[[str], bool]) -> Iterator[str]:
    frequent = set(islice(frequencies("en"), ENGLISH_WORDS))
    for word, *phones in cmudict_rows():
        if word not in frequent or len(phones) > 9:
            continue
        spellings = by_ear(phones)
        # «Компютер» is a typo for a settled loan, not English.
        if not any(len(text) >= SURELY_SETTLED and is_russian(text) for text in spellings):
            yield from (loan_key(text) for text in spellings if len(text) >= SHORTEST)


def by_ear(phones: list[str]) -> set[str]:
    choices = [SOUNDS[phone.rstrip("012")].split() for phone in phones]
    if phones[-2:] == ["AH0", "L"]:
        choices[-2].append("")
    return {_iotated("".join(letters)) for letters in product(*choices)}


def _iotated(text: str) -> str:
    for pair, letter in IOTATED.items():
        text = text.replace(pair, letter)
    return text
