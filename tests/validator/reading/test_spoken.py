"""A clue's number as people say and dictate it."""

import pytest

from validator import InputError, Referee

RUSSIAN, ENGLISH = Referee(["ЗОЛОТО", "СУНДУК", "ПИРАТ", "ЛУНА"]), Referee(["WAVE", "SHIP", "FISH", "DESK"])


@pytest.mark.parametrize(
    "typed",
    [
        *(
            f"клад {end}"
            for end in ("на троих", "на 3", "на три", "для троих", "на 3-х", "на три слова", "трое")
        ),
        *(f"клад, {end}" for end in ("3 слова", "три карточки", "3 шт.", "х3", "x3", "×3", "3х", "число 3")),
        "клад (3 слова)",
        "клад из трёх слов",
        "клад3",
        "клад 3 👍",
        "клад, тройка",
        "клад, 3 клетки",
        "клад запятая три",
        "'клад, три'",
        "3, клад",
        "три — клад",
        "Подсказка: клад, 3",
        "Слово: «клад». Число: три",
        "моя подсказка клад на троих",
    ],
)
def test_a_russian_count(typed):
    verdict = RUSSIAN.check(typed)
    assert (verdict.verdict, verdict.clue.word, verdict.clue.number) == ("legal", "клад", 3)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            f"ocean {end}"
            for end in ("for 2", "for two", "for two cards", "x2", "x 2", "2x", "#2", "(2 words)")
        ),
        "Clue: ocean, Number: 2",
        "Clue: OCEAN\nCount: 2",
        "My clue is ocean for 2.",
        '{"clue": "ocean", "number": 2}',
        "**Clue:** ocean, 2",
        "**Clue**: ocean, **Number**: 2",
        "2: ocean",
    ],
)
def test_an_english_count(typed):
    verdict = ENGLISH.check(typed)
    assert (verdict.verdict, verdict.clue.word, verdict.clue.number) == ("legal", "ocean", 2)


@pytest.mark.parametrize(
    ("referee", "typed"),
    [
        *((RUSSIAN, t) for t in ("морской клад на троих", "обед на двоих, 2", "три мушкетёра", "два слова")),
        *((RUSSIAN, t) for t in ("клад на дне", "клад троих", "101 далматинец", "3 мушкетёра, 2")),
        *(
            (ENGLISH, t)
            for t in ("deep ocean for 2", "lucky number 3", "vitamin x, 2", "ocean for", "clue ocean 2")
        ),
    ],
)
def test_a_phrase_stays_illegal(referee, typed):
    assert ("one-word", "illegal") in [(found.rule, found.level) for found in referee.check(typed).findings]


@pytest.mark.parametrize(
    ("typed", "word", "number"),
    [
        ("слово, 2", "слово", 2),
        ("птица-тройка", "птица-тройка", None),
        ("двойка, 2", "двойка", 2),
        ("Подсказка: три", "подсказка", 3),
        ("на 2", "на", 2),
    ],
)
def test_a_word_of_the_wrapping_may_be_the_clue(typed, word, number):
    clue = RUSSIAN.check(typed).clue
    assert (clue.word, clue.number) == (word, number)


def test_a_bare_number_before_the_word_is_left_to_the_table():
    verdict = RUSSIAN.check("3 мушкетёра")
    assert (verdict.verdict, verdict.clue.number) == ("doubtful", 3)


def test_a_clue_is_bounded_after_it_is_normalised():
    with pytest.raises(InputError, match="limit of 200"):
        RUSSIAN.check("\ufdfa" * 100)
