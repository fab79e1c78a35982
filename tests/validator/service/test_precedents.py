"""The table's own rulings."""

import pytest

from clue_rules.house import Precedent
from harness.games import BOARD
from tests.support.seats import SeatedGame
from validator.inputs import AimedClue

LENIENT = {"rules": {"homophone": {"level": "doubtful"}, "substring": {"level": "doubtful"}}}


@pytest.fixture
def game(service):
    return SeatedGame(service, house_rules=LENIENT)


def verdict(game, clue, *targets):
    return game.seat().check(AimedClue(clue, 1, targets)).verdict


def rule_on(game, clue, legal, **fields):
    game.move("referee", "clue", clue=clue, number=1, **fields)
    return game.move("referee", "ruling", legal=legal).last_move.precedents


@pytest.mark.parametrize(("legal", "then"), [(True, "legal"), (False, "illegal")])
def test_a_ruling_on_a_doubtful_pair_holds_in_the_game_and_its_rematches(game, legal, then):
    assert rule_on(game, "кот", legal) == (Precedent("кот", "КОД", legal),)
    later = game.rematch(keep_tokens=True).rematch(preset="family")
    assert (verdict(game, "кот"), verdict(later, "кот"), verdict(game, "рак")) == (then, then, "doubtful")
    assert later.seat().rules().precedents == (Precedent("кот", "КОД", legal),)
    assert later.move("referee", "clue", clue="кот").clue.remarks[0].kind == "precedent"


def test_a_rematch_may_forget_the_rulings(game):
    rule_on(game, "кот", True)
    assert verdict(game.rematch(keep_rulings=False), "кот") == "doubtful"


def test_rules_that_name_the_pair_override_the_ruling_in_a_rematch(game):
    rule_on(game, "кот", False)
    later = game.rematch(house_rules={"precedents": [{"clue": "Кот", "card": "код", "legal": True}]})
    assert verdict(later, "кот") == verdict(later.rematch(), "кот") == "legal"


def test_an_undone_ruling_holds_no_longer(game):
    rule_on(game, "кот", True)
    game.move("referee", "undo")
    assert verdict(game, "кот") == "doubtful"


def test_forgiving_an_illegal_clue_settles_nothing(game):
    assert rule_on(game, "морской", True) == ()
    assert verdict(game, "морской") == "illegal"


@pytest.mark.parametrize("legal", [True, False])
def test_a_ruling_that_rests_on_targets_settles_nothing(game, legal):
    assert rule_on(game, "налог", legal, targets=["ПИНГВИН"]) == ()
    assert (verdict(game, "налог", "ПИНГВИН"), game.seat("red_sailors").rules().precedents) == (
        "doubtful",
        (),
    )


@pytest.mark.parametrize(("legal", "cards"), [(True, {"КОД", "КОТЛЕТА"}), (False, set())])
def test_a_clue_in_doubt_over_two_cards(service, legal, cards):
    game = SeatedGame(service, board=["КОТЛЕТА", *BOARD[1:]], house_rules=LENIENT)
    assert {precedent.card for precedent in rule_on(game, "кот", legal)} == cards


def test_sailors_get_no_remark_that_rests_on_targets(service):
    game = SeatedGame(service, board=["ОСЬМИНОГ", *BOARD[1:]])
    assert game.move("red_admiral", "clue", clue="восемь, 1", targets=["ОСЬМИНОГ"]).clue.remarks
    assert game.view("red_sailors").clue.remarks == []
