"""Russian lemmas, standing and sounds."""

import csv
from collections import defaultdict
from itertools import product

import pytest

from tests.support.folders import CASES
from validator import Referee
from validator.languages.registry import pack
from validator.languages.russian import phonetics

with (CASES / "sounds-ru.tsv").open(encoding="utf-8") as file:
    SOUNDS = [
        (row["card"], row["clue"], row["sound_alike"] == "1") for row in csv.DictReader(file, delimiter="\t")
    ]
SOUNDS += [
    ("косный", "костный", True),
    ("бал", "балл", True),
    ("шефствовать", "шествовать", False),
    ("лиса", "леса", True),
    ("привидение", "приведение", True),
    ("гриб", "грипп", True),
    ("пруд", "прут", True),
    ("плач", "плачь", True),
    ("шёлк", "щёлк", False),
    ("угол", "уголь", False),
    ("сел", "съел", False),
    ("мел", "мол", False),
]


def rules_found(clue, card):
    return [finding.rule for finding in Referee([card]).check(clue).findings]


def test_homophones():
    assert [pair for pair in SOUNDS if ("homophone" in rules_found(pair[1], pair[0])) != pair[2]] == []


def test_spellings_that_sound_the_same_have_one_outline():
    pieces = [*"аеёийоуыэюябвгджзклмнпрстфхцчшщъь-", *phonetics.CLUSTERS, "лл", "нн"]
    outlines = defaultdict(set)
    for first, second in product(pieces, repeat=2):
        for text in (f"{first}{second}а", f"о{first}{second}", f"о{first}{second}ого"):
            for sound in phonetics.transcribe(text, [0], True) + phonetics.transcribe(text, [0]):
                outlines[sound].add(phonetics.outline(text))
    assert {sound: found for sound, found in outlines.items() if len(found) > 1} == {}
    assert phonetics.outline("грипп") == phonetics.outline("гриб") != phonetics.outline("гром")


@pytest.mark.parametrize(
    ("clue", "card", "is_form"),
    [
        ("стали", "СТАЛЬ", True),
        ("пола", "ПОЛ", True),
        ("враг", "ВРАГИ", True),
        ("дети", "РЕБЁНОК", True),
        ("счастья", "СЧАСТЬЕ", True),
        ("стримеры", "СТРИМЕР", True),
        ("леса", "ЛЕС", True),
        ("движенье", "ДВИЖЕНИЕ", True),
        ("ворота", "ВОРОТ", False),
        ("воротами", "ВОРОТА", True),
        ("очки", "ОЧКО", False),
        ("банка", "БАНК", False),
        ("дома", "ДОМ", True),
        ("вина", "ВИНО", False),
        ("душа", "ДУШ", False),
        ("уже", "УЖ", False),
        ("сорока", "СОРОК", False),
        ("попугай", "ПОПУГАТЬ", False),
    ],
)
def test_forms(clue, card, is_form):
    assert ("board-word" in rules_found(clue, card)) == is_form


@pytest.mark.parametrize(
    ("standing", "words"),
    [
        ("common", "смартфон блогер селфи хэллоуин газонокосильщик пингвинчик москва роза лев рнк капитанша"),
        ("name", "леонардо моцарт"),
        ("first-name", "сергей ольга"),
        ("pet-name", "ваня маша"),
        ("acronym", "мгу"),
        ("foreign", "эппл вотер плиз"),
        ("other-alphabet", "apple їжак"),
        ("unknown", "бананосы карова агенство извените сабака компютер"),
    ],
)
def test_standing(standing, words):
    assert {word: pack("ru").word(word).standing for word in words.split()} == dict.fromkeys(
        words.split(), standing
    )


def test_a_word_outside_the_dictionary_is_one_word_with_or_without_dots():
    assert rules_found("серф", "СЁРФ") == ["board-word"]


def test_a_typo_gets_its_spelling():
    assert Referee(["ЛУНА"]).check("телифон").findings[0].evidence["suggestion"] == "телефон"


@pytest.mark.parametrize("code", ["ru", "en"])
def test_the_deck_has_400_different_known_words(code):
    deck = pack(code).deck()
    assert len(set(deck)) == len(deck) >= 400
    assert [word for word in deck if pack(code).word(word.lower()).standing != "common"] == []
