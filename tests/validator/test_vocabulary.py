"""`Referee.legal` agrees with `check`, and each rule's ties say all that a board can change."""

import dataclasses
import pickle
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clue_rules.catalog import RULES
from clue_rules.house import option_types
from clue_rules.preset import BUILT_IN
from clue_rules.rule import Rule
from validator import InputError, Referee, Vocabulary
from validator.judge import Judge

EXAMPLES = [example for rule in RULES.values() for example in rule.examples]
ODD_CARDS = {
    "ru": "КАРОВА, БАБА ЯГА, МАРЯК, ЁЖ, ЛЕВЫЙ, РУКА, ТУ-154",
    "en": "PENGWIN, ICE CREAM, YO-YO, O'CLOCK, HAND, OX, CAFÉ",
    "de": "HAUS, BÄR, KÄSE, STRASSE, SONNE, NEW YORK, ÖL, BLUME, SCHON",
    "und": "CAFÉ, TALO, ÉTÉ, KISSA, NEW YORK, 猫, ÖLJY",
}
ODD_CLUES = {
    "ru": "корова|коровы|бабаяга|баба-яга|м0ре|мо-ре|моряк|ежи|правый|левая|лево|2|3|6|7|ту-154|л|луна2",
    "en": "penguin|icecream|yoyo|oclock|m00n|mo-on|moon2|left|right|oxen|box|cafe|2|3|6|7|m|moon's|moom",
    "de": "Häuser|Hausboot|Bären|baer|bar|Kase|Straße|sonnig|newyork|o|drei|links|schön|Blumen|Blune|s0nne",
    "und": "cafe|cafés|talossa|ete|e|ö|o|kisa|k1ssa|newyork|子猫|oljy|4|B2",
}


@cache
def pools(language):
    """The cards and the clues of all rules' examples, and odd ones."""
    own = [each for each in EXAMPLES if language == ("en" if each.board[-1].isascii() else "ru")]
    texts = ", ".join([ODD_CARDS[language], *(each.board for each in own)]).split(", ")
    cards = list({card.replace("\u0301", ""): card for card in texts}.values())
    clues = [each.clue.partition(",")[0] for each in own] + ODD_CLUES[language].split("|")
    words = [*dict.fromkeys(clues), *map(str.lower, cards), "", " ", "ocean, 2", "x" * 300, clues[0]]
    return cards, Vocabulary(words, language)


def is_legal(referee, word):
    try:
        return referee.check(word, number=1).verdict == "legal"
    except InputError:
        return False


def agree(referee, words):
    assert referee.legal(words) == [word for word in words if is_legal(referee, word)]


def rule_changes(rule):
    kinds = option_types(rule.options)
    options = {
        name: st.integers(1, 6) if kind.__origin__ is int else st.from_type(kind.__origin__)
        for name, kind in kinds.items()
    }
    return st.fixed_dictionaries({"level": st.sampled_from(["off", "doubtful", "illegal"])}, optional=options)


@pytest.mark.parametrize("language", ODD_CARDS)
@given(st.data())
@settings(max_examples=50)
def test_legal_agrees_with_check(language, data):
    cards, words = pools(language)
    chosen = data.draw(st.lists(st.sampled_from(cards), min_size=1, max_size=12, unique=True))
    word = st.sampled_from([word for word in words if 0 < len(word) < 60])
    precedent = {"clue": word, "card": st.sampled_from(chosen), "legal": st.booleans()}
    changes = {
        "rules": st.fixed_dictionaries({}, optional={name: rule_changes(r) for name, r in RULES.items()}),
        "allowed_words": st.lists(word, max_size=8),
        "banned_words": st.lists(word, max_size=8),
        "precedents": st.lists(st.fixed_dictionaries(precedent), max_size=8),
    }
    referee = Referee(
        [{"word": card, "covered": data.draw(st.integers(0, 4)) == 4} for card in chosen],
        data.draw(st.sampled_from(list(BUILT_IN))),
        house_rules=data.draw(st.fixed_dictionaries({}, optional=changes)),
        columns=data.draw(st.none() | st.integers(1, 6)),
        language=language,
        partial=data.draw(st.booleans()),
    )
    agree(referee, words)


def alone(rule, language):
    """Referees with only this rule on, so that no other rule's ties can cover for it."""
    cards, words = pools(language)
    boards = [cards[at : at + 4] for at in range(0, len(cards), 4)] + [[{"word": cards[0], "covered": True}]]
    for options in {str(each.options): each.options for each in rule.examples}.values():
        rules = {name: {"level": "off"} for name in RULES} | {rule.id: {"level": "illegal", **options}}
        for board in boards:
            yield Referee(board, house_rules={"rules": rules}, columns=2, language=language), words


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_s_own_ties_are_enough(rule):
    for language in ODD_CARDS:
        for referee, words in alone(rule, language):
            agree(referee, words)


@pytest.mark.parametrize(
    ("name", "at"), [(name, at) for name, rule in RULES.items() for at in range(len(rule.ties))]
)
def test_a_forgotten_tie_is_noticed(name, at, monkeypatch):
    rule = RULES[name]
    monkeypatch.setitem(RULES, name, dataclasses.replace(rule, ties=[*rule.ties[:at], *rule.ties[at + 1 :]]))
    with pytest.raises(AssertionError):
        test_a_rule_s_own_ties_are_enough(rule)


def test_a_rule_must_name_its_ties():
    fields = {name: value for name, value in vars(RULES["substring"]).items() if name != "ties"}
    with pytest.raises(TypeError, match="ties"):
        Rule(**fields)


def test_a_board_has_only_the_words_tied_to_it_judged_even_after_a_pickle(monkeypatch):
    words = Vocabulary(["luck", "snowshoe", "table", "luck", "Moons"], language="en")
    assert Referee(["TABLE", "SUN"], "codenames").legal(words) == ["luck", "snowshoe", "luck", "Moons"]
    judged, passes = [], Judge.passes
    monkeypatch.setattr(Judge, "passes", lambda judge, clue: judged.append(clue.text) or passes(judge, clue))
    copied = pickle.loads(pickle.dumps(words))
    assert Referee(["HORSESHOE", "MOON"], "codenames").legal(copied) == ["luck", "table", "luck"]
    assert sorted(judged) == ["moons", "snowshoe"]


def test_every_index_can_be_pickled():
    for tie in (tie for rule in RULES.values() for tie in rule.ties):
        assert pickle.loads(pickle.dumps(tie.of_clue)) is tie.of_clue


def test_the_board_s_language_decides_and_any_iterable_will_do():
    words = ["волна", "морской", "wave"]
    assert Referee(["МОРЕ", "ЛУНА"]).legal(Vocabulary(words, language="en")) == ["волна"]
    assert Referee(["МОРЕ", "ЛУНА"]).legal(dict.fromkeys(words)) == ["волна"]
    assert Referee(["МОРЕ", "ЛУНА"]).legal([]) == []


@pytest.mark.parametrize(
    ("given", "field"), [(["luck"], "words"), ([["luck", None]], "words[1]"), ([[], "e n"], "language")]
)
def test_bad_arguments_are_named(given, field):
    with pytest.raises(InputError) as caught:
        Vocabulary(*given)
    assert caught.value.field == field
