"""Phones wait for a move, on a real server."""

import select

import pytest

from harness.servers import Server
from tests.support.wire import WiredGame, answer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('waits') / 'games.sqlite3'}") as running:
        yield running


def still_waiting(*connections):
    return not select.select([connection.sock for connection in connections], [], [], 0.3)[0]


def test_a_move_or_a_replaced_token_ends_the_waits_on_another_server(any_url):
    with Server(any_url) as first, Server(any_url, "--workers", "2") as second:
        game = WiredGame(first)
        waits = [game.wait("red_sailors", second) for _ in range(40)]
        assert still_waiting(*waits)
        game.post("/moves", {"type": "clue", "clue": "Четыре, два", "targets": ["ДИЧЬ", "ФЛАГ"]})
        for status, view, headers in map(answer, waits):
            assert (status, view["version"], headers["Preference-Applied"]) == (200, 1, "wait=30")
            assert "targets" not in view["clue"]
        replaced, other = game.wait("red_admiral", second), game.wait("blue_admiral", second)
        assert still_waiting(replaced, other)
        game.tokens["red_admiral"] = game.post("/tokens", {"role": "red_admiral"})[1]["token"]
        assert answer(replaced)[0] == 401
        assert still_waiting(other, game.wait("red_admiral", second))


def test_an_unchanged_view_is_a_304_after_the_wait(server):
    status, _, headers = answer(WiredGame(server).wait("referee", seconds=1))
    assert (status, headers["Preference-Applied"], headers["Cache-Control"]) == (304, "wait=1", "no-store")


def test_a_phone_that_is_behind_is_answered_at_once(server):
    game = WiredGame(server)
    status, view, _ = answer(game.get("referee", If_None_Match='W/"old"', Prefer="wait=3600"))
    assert (status, view["version"]) == (200, 0)
    assert answer(game.get("referee", If_None_Match="*"))[0] == 304


def test_the_tables_phone_waits_for_a_view_with_no_secrets(server):
    game = WiredGame(server)
    waiting = game.wait("referee", query="?public=true")
    game.post("/moves", {"type": "clue", "clue": "Четыре, два", "targets": ["ДИЧЬ", "ФЛАГ"]})
    assert "targets" not in answer(waiting)[1]["clue"]


@pytest.mark.parametrize(("ends_turn", "turn"), [(False, "red"), (True, "blue")])
def test_an_hourglass_that_runs_out_wakes_the_table(server, ends_turn, turn):
    game = WiredGame(server, house_rules={"game": {"hourglass_seconds": 2, "timeout_ends_turn": ends_turn}})
    game.post("/moves", {"type": "hourglass"})
    for _, view, _ in map(answer, [game.wait("red_sailors"), game.wait("blue_sailors")]):
        assert (view["turn"], view["timed_out"]) == (turn, not ends_turn)


def test_a_wait_for_no_game_is_a_404(server):
    game = WiredGame(server)
    game.path = "/api/v1/games/abcdefghjkmn"
    assert answer(game.get("referee", If_None_Match="*", Prefer="wait=30"))[0] == 404


def test_a_shutdown_ends_every_wait_cleanly(sqlite_url):
    with Server(sqlite_url) as server:
        game = WiredGame(server)
        waits = [game.wait("red_sailors", seconds=60) for _ in range(5)]
        assert still_waiting(*waits)
        server.process.terminate()
        assert [status for status, _, _ in map(answer, waits)] == [304] * 5
        assert (server.process.wait(20), len(server.log.splitlines())) == (0, 2)
