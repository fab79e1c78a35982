"""A move that was delayed lands while its turn, clue and card stand."""

import pytest

from harness.games import BLUE, MINE, RED
from validator.game.permissions import Refused

CLUE = ("red_admiral", "clue", {"clue": "Погода, три"})
HOURGLASS = ("blue_sailors", "hourglass", {})
FOUL = ("referee", "foul", {})
UNDO = ("referee", "undo", {})


def attack(card):
    return "red_sailors", "attack", {"card": card}


def edit(card):
    return "referee", "edit-card", {"card": card, "word": "ЛУНА"}


def play(game, *moves):
    for role, kind, fields in moves:
        view = game.move(role, kind, **fields)
    return view.version


@pytest.mark.parametrize(
    "meanwhile",
    [
        [HOURGLASS],
        [edit(RED[0])],
        [attack(BLUE[1])],
        [FOUL, UNDO],
        [("blue_admiral", "challenge", {}), ("referee", "ruling", {"legal": True})],
    ],
    ids=["hourglass", "correction", "a hit", "an undone foul", "a lost challenge"],
)
def test_an_attack_lands(game, meanwhile):
    seen = play(game, CLUE)
    play(game, *meanwhile)
    assert game.move("red_sailors", "attack", card=3, seen=seen).cards[3].covered


@pytest.mark.parametrize(
    ("meanwhile", "first"),
    [
        ([HOURGLASS, attack(BLUE[0])], f"the red sailors, with a guess: {BLUE[0]}"),
        ([attack(BLUE[1]), attack(RED[0]), ("blue_admiral", "clue", {"number": 1})], f"a guess: {RED[0]}"),
        ([edit(BLUE[0])], "the referee, with a card's correction: ЛУНА"),
        ([("blue_admiral", "challenge", {})], "the blue admiral, with a challenge"),
        ([FOUL, FOUL, CLUE], "the referee, with a foul"),
        ([UNDO, CLUE], "the red admiral, with a clue"),
        ([UNDO], "the referee, with an undo"),
    ],
    ids=["the same card", "a miss", "its card", "a challenge", "a like turn", "a like clue", "an undo"],
)
def test_an_attack_is_refused_with_the_move_that_came_first(game, meanwhile, first):
    seen = play(game, CLUE)
    now = play(game, *meanwhile)
    with pytest.raises(Refused, match=first):
        game.move("red_sailors", "attack", card=BLUE[0], seen=seen)
    assert game.view().version == now


def test_the_refusal_is_in_the_readers_language(game):
    seen = play(game, CLUE)
    game.rematch(keep_tokens=True)
    with pytest.raises(Refused) as refusal:
        game.move("red_sailors", "attack", card=3, seen=seen)
    assert refusal.value.text.ru == "Вас опередили: судья — новая партия."


def test_a_late_undo_never_takes_back_another_move(game):
    seen = play(game, CLUE)
    play(game, HOURGLASS)
    with pytest.raises(Refused, match="the blue sailors, with the hourglass"):
        game.move("referee", "undo", seen=seen)


def test_version_still_asks_for_that_very_version(game):
    version = play(game, CLUE)
    play(game, HOURGLASS)
    with pytest.raises(Refused):
        game.move("red_sailors", "attack", card=3, version=version)


def test_a_penalty_can_be_lifted_after_the_hourglass_and_a_correction(game):
    game.move("red_admiral", "clue", clue="Морской, два")
    play(game, ("red_sailors", "hourglass", {}), edit("МОРЕ"))
    view = game.move("blue_admiral", "ruling", legal=True)
    assert (view.phase, view.turn) == ("attack", "red")


@pytest.mark.parametrize("clue", ["Морской, два", "Бананосы, два"])
def test_a_clue_that_the_table_let_stand_cannot_be_challenged(game, clue):
    game.move("red_admiral", "clue", clue=clue)
    game.move("blue_admiral", "ruling", legal=True)
    with pytest.raises(Refused):
        game.move("blue_admiral", "challenge")
    play(game, FOUL, ("blue_admiral", "clue", {"number": 1}))
    assert "challenge" in game.view("red_admiral").allowed_moves


def test_the_hourglass_cannot_be_turned_while_it_runs(game, clock):
    play(game, HOURGLASS)
    clock.now += 50
    with pytest.raises(Refused):
        play(game, HOURGLASS)
    assert game.view().seconds_left == 10
    clock.now += 10
    assert game.move("blue_admiral", "hourglass").seconds_left == 60


def test_an_undo_remembers_that_the_key_was_shown(game):
    play(game, CLUE)
    assert not game.view().key_shown
    play(game, attack(MINE), UNDO, UNDO)
    assert game.view().key_shown


def test_a_clue_does_not_land_in_a_later_turn_after_a_forgiven_one(game):
    seen = play(game, ("red_admiral", "clue", {"clue": "два слова", "number": 1}))
    play(game, ("referee", "ruling", {"legal": True}), attack(RED[0]))
    with pytest.raises(Refused, match="came first"):
        game.move("blue_admiral", "clue", number=1, seen=seen)
    assert game.move("blue_admiral", "clue", number=1).turn == "blue"
