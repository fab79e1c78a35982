"""`Game`, seeds and pickling."""

import copy
import io
import json
import pickle
import subprocess
import sys
from collections import Counter

import pytest

from clue_api.cli import main
from harness.games import BOARD
from validator import Game, InputError, MoveError, Referee
from validator.game.state import ROLES

SEED = 918273645


def dealt(game):
    view = game.view()
    return [card.word for card in view.cards], game.key, view.first


def test_a_seed_deals_what_it_always_has():
    words, key, first = dealt(Game(preset="codenames", deck=BOARD, seed=7))
    assert (words[:4], "".join(kind[0] for kind in key), first) == (
        ["ОБЕД", "СКРИПКА", "ИСКУССТВО", "РОЯЛЬ"],
        "crbrrcrbcrbccrbrrccrbbbbm",
        "red",
    )


def test_seeds_differ_and_no_seed_is_random():
    seeds = [0, 1, -1, 2**200, None, None]
    assert len({tuple(Game(BOARD, seed=seed).key) for seed in seeds}) == len(seeds)


def test_seeded_deals_are_even():
    games = [Game(BOARD, seed=seed) for seed in range(300)]
    assert len({game.key.index("mine") for game in games}) == len(BOARD)
    assert min(Counter(game.view().first for game in games).values()) > 120


def test_every_front_deals_a_seed_alike(client, monkeypatch, capsys):
    game = Game(preset="codenames", seed=SEED)
    created = client.post("/api/v1/games", json={"preset": "codenames", "seed": SEED}).json
    referee = {"Authorization": f"Bearer {created['tokens']['referee']}"}
    assert created["game"] == game.view().to_dict()
    assert client.get(f"/api/v1/games/{created['id']}/key", headers=referee).json["key"] == game.key
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert main(["play", "--preset", "codenames", "--seed", str(SEED)]) == 0
    assert " ".join(dealt(game)[0]).upper() in " ".join(capsys.readouterr().out.split())


def test_a_rematch_forgets_the_seed(client):
    keys = [tuple(Game(BOARD, seed=SEED).key)]
    for _ in range(2):
        old = client.post("/api/v1/games", json={"board": BOARD, "seed": SEED}).json
        referee = {"Authorization": f"Bearer {old['tokens']['referee']}"}
        new = client.post(f"/api/v1/games/{old['id']}/rematch", json={"keep_tokens": True}, headers=referee)
        keys.append(tuple(client.get(f"/api/v1/games/{new.json['id']}/key", headers=referee).json["key"]))
    assert len(set(keys)) == 3


def test_the_seed_shows_nowhere(client):
    game = Game(seed=SEED)
    game.move("clue", number=1)
    shown = [game.view(role).to_dict() for role in ROLES] + [move.to_dict() for move in game.history]
    for wrong in ({"seed": str(SEED)}, {"seed": SEED + 0.5}, {"seed": SEED, "board": ["МОРЕ"]}):
        reply = client.post("/api/v1/games", json=wrong)
        assert reply.status_code == 422
        shown.append(reply.json)
    assert str(SEED) not in json.dumps(shown)


def test_a_game_is_played_to_its_end():
    game = Game(preset="codenames", seed=7, first="red")
    assert game.move("clue", number="unlimited", role="red_admiral").phase == "attack"
    assert {card.identity for card in game.view("red_sailors").cards} == {None}
    for index in (index for index, kind in enumerate(game.key) if kind == "red"):
        view = game.move("attack", card=index)
    assert (view.winner, [move.type for move in game.history]) == ("red", ["clue"] + ["attack"] * 9)


@pytest.mark.parametrize(
    ("move", "fields", "reason", "cause"),
    [
        ("attack", {"card": 0}, "not-now", "not possible now"),
        ("clue", {"clue": "еда", "role": "red_sailors"}, "role", "may not"),
        ("clue", {"clue": "еда", "targets": {"луна"}}, "input", "«луна»"),
        ("clue", {"word": "еда"}, "input", "«word»"),
        ("atack", {}, "input", "«attack»"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, fields, reason, cause):
    game = Game(BOARD)
    with pytest.raises(MoveError, match=cause) as caught:
        game.move(move, **fields)
    assert (pickle.loads(pickle.dumps(caught.value)).reason, game.history) == (reason, [])


@pytest.mark.parametrize(
    "given", [{"seed": "7"}, {"board": "МОРЕ"}, {"preset": None}, {"key": ["red"]}, {"locale": "de"}]
)
def test_bad_arguments_are_named(given):
    with pytest.raises(InputError) as caught:
        Game(**given)
    assert [caught.value.field] == list(given)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_copies_go_their_own_way_and_need_no_preset_file(clone, tmp_path):
    preset = tmp_path / "ours.toml"
    preset.write_text('banned_words = ["еда"]', encoding="utf-8")
    game, referee = Game(BOARD, preset), Referee([*BOARD[:3], None], preset)
    game.move("hourglass")
    preset.unlink()
    twin = clone(game)
    assert twin.move("clue", clue="еда").last_move.clue.verdict == "illegal"
    assert (len(twin.history), len(game.history), twin.key) == (2, 1, game.key)
    assert clone(referee).check("еда") == referee.check("еда")


def test_a_plain_check_does_not_import_the_service():
    script = "import sys, validator; validator.Referee(['MOON']).check('sun'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "validator.judge" in modules
    assert not {"validator.service", "validator.game", "validator.vocabulary"} & set(modules)
