"""Decks and word lists as people keep them."""

import json

import pytest

from harness.games import BOARD
from validator import InputError, Referee, limits
from validator.languages.registry import pack
from validator.reading.deck import read_deck, read_list

WORDS = [*BOARD[:20], "БАБА ЯГА", "КОТ В САПОГАХ", *BOARD[20:]]


def each(template):
    return "".join(template.format(n=n, word=word) for n, word in enumerate(WORDS, 1))


@pytest.mark.parametrize(
    "text",
    [
        each("{word}\n"),
        each("{word}, "),
        each("{word} "),
        each("{n}) {word}\r\n"),
        each("{word}\t{n}00\n"),
        "Моя колода\n\n" + each("{word}\n"),
        "Слова\n" + each("{word}\n"),
        "Дача\n" + each("• {word}\n"),
        "id,word,category\n" + each("{n},{word},разное\n"),
        "Природа: " + ", ".join(WORDS[:9]) + "\nПрочее:\n" + ", ".join(WORDS[9:]),
        " ".join(WORDS[:18]) + "\n" + " ".join(WORDS[18:-2]) + "\n" + " ".join(WORDS[-2:]),
        "---\n# Наша колода\nname: Дача\ntags:\n  - лето\nwords:\n" + each('  - "{word}"  # {n}\n'),
        "description: >\n  Для дачи,\n  на вечер\ncards:\n" + each("- word: {word}\n  level: 1\n"),
        "name: Дача\nwords: [\n" + each("  {word},\n") + "]\nlanguage: ru\n",
        f"name: Дача\nwords: [{', '.join(WORDS)}]\n",
        f'name = "Дача"\nwords = {json.dumps(WORDS, ensure_ascii=False)}\n',
        json.dumps({"name": "Дача", "tags": ["лето"], "words": WORDS}),
        json.dumps({"природа": WORDS[:9], "прочее": WORDS[9:]}),
        json.dumps({"природа": WORDS[:9], "поле": WORDS[9:12], "colors": WORDS[12:]}),
        f"Природа: {', '.join(WORDS[:3])}\nПрочее:\n" + "".join(f"- {word}\n" for word in WORDS[3:]),
        json.dumps({"meta": {"version": 1}, "languages": ["ru"], "words": WORDS}),
        json.dumps([{"id": n, "word": word} for n, word in enumerate(WORDS)]),
        each('{{"word": "{word}"}}\n'),
        "[" + each("'{word}', ") + "]",
    ],
)
def test_a_deck(text):
    assert read_deck(text) == WORDS


@pytest.mark.parametrize(
    "lines",
    [
        ["Mission: Impossible", "Star Trek: Voyager", "Titanic", "Alien"],
        ["tennis ball", "fire truck", "coffee cup", "bus stop", "school bag"],
        ["красное яблоко", "день рождения", "белый дом"],
        ["Harry Potter", "Darth Vader", "Winnie the Pooh", "Mary Jane Watson"],
        [
            "a drop in the ocean",
            "cat got your tongue",
            "better late than never",
            "easy come easy go",
            "hot air",
        ],
    ],
)
def test_phrases_on_lines_of_their_own(lines):
    assert read_deck("\n".join(lines)) == lines


@pytest.mark.parametrize(
    ("code", "width"), [("ru", 2), ("ru", 3), ("en", 2), ("en", 3), ("de", 3), ("pl", 3)]
)
def test_even_lines_of_a_few_words_are_so_many_cards(code, width):
    words = [word for word in pack(code).deck() if word.isalpha()][:100]
    assert read_deck("\n".join(" ".join(words[at : at + width]) for at in range(0, 100, width))) == words


def test_a_list_that_is_passed_over_is_named():
    assert read_list('{"words": ["cat"], "banned": ["dog"]}') == ([["cat"]], ["banned: …"])


@pytest.mark.parametrize("phrase", ["красная икра", "чёрный юмор"])
def test_a_banned_phrase_leaves_its_words_free(phrase):
    referee = Referee(["МОРЕ"], house_rules={"banned_words": [phrase]})
    assert [referee.check(word).verdict for word in phrase.split()] == ["legal", "legal"]


def test_the_limit():
    words = [f"слово{n}" for n in range(limits.DECK + 1)]
    assert read_deck("\n".join(words[1:])) == words[1:]
    with pytest.raises(InputError, match=str(limits.DECK)):
        read_deck("\n".join(words))


@pytest.mark.parametrize("entries", [["дурак какашка, попа"], ["дурак какашка", "попа"]])
@pytest.mark.parametrize("clue", ["дураки", "какашка", "попа"])
def test_a_ban_list_that_lost_its_commas_bans_every_word(entries, clue):
    verdict = Referee(["МОРЕ"], house_rules={"banned_words": entries}).check(clue)
    assert "banned-word" in [finding.rule for finding in verdict.findings]


def test_the_last_word_of_a_full_list_is_banned_in_any_form():
    banned = [*(f"слово{n}" for n in range(limits.DECK - 1)), "штука"]
    assert Referee(["МОРЕ"], house_rules={"banned_words": banned}).check("штуками").verdict == "illegal"
