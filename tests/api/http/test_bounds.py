"""Nothing freezes a real server: stalled phones, large bodies, a locked database, too many connections."""

import contextlib
import json
import socket
import sqlite3

import pytest

from clue_api.storage.database import Database
from harness.games import BOARD
from harness.servers import COMMAND, Server, wait_for
from tests.support.relay import Relay
from tests.support.wire import WiredGame, answer, send, stall
from validator import limits

CHECK = {"clue": "морской", "board": BOARD}
FOUL = {"type": "foul"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('bounds') / 'games.sqlite3'}") as running:
        yield running


def test_stalled_bodies_hold_nobody_up_and_time_out(server):
    game, stalled = WiredGame(server), [stall(server) for _ in range(50)]
    assert game.post("/moves", FOUL)[0] == 200
    stalled.pop().close()
    for connection in stalled:
        with connection:
            assert connection.recv(12) == b"HTTP/1.1 408"
    assert len(server.log.splitlines()) == 2


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_gets_its_413(server, chunked):
    pieces = [b" " * limits.BODY_BYTES] * 12
    status, problem, headers = answer(
        send(server, "POST", "/api/v1/check", iter(pieces) if chunked else b"".join(pieces))
    )
    assert (status, str(limits.BODY_BYTES) in problem["detail"]) == (413, True)
    assert headers["Access-Control-Allow-Origin"] == "*"


def test_a_chunked_body_is_read(server):
    body = json.dumps(CHECK).encode()
    assert (
        answer(send(server, "POST", "/api/v1/check", iter([body[:9], body[9:]])))[1]["verdict"] == "illegal"
    )


def test_an_idempotency_key_that_is_not_ascii_is_refused(server):
    game = WiredGame(server)
    headers = {"Authorization": f"Bearer {game.tokens['referee']}", "Idempotency_Key": "ключ".encode()}
    status, problem, _ = answer(send(server, "POST", f"{game.path}/moves", json.dumps(FOUL), **headers))
    assert (status, problem["field"]) == (422, "Idempotency-Key")


def assert_games_are_refused_and_checks_go_on(game):
    token = f"Bearer {game.tokens['referee']}"
    moves = [
        send(game.server, "POST", f"{game.path}/moves", json.dumps(FOUL), Authorization=token)
        for _ in range(40)
    ]
    assert game.server.call("POST", "/api/v1/check", CHECK)[0] == 200
    assert game.server.call("POST", "/api/v1/check/batch", {"clues": ["еда"], "board": BOARD})[0] == 200
    assert {status for status, _, _ in map(answer, moves)} == {503}
    assert game.server.call("GET", "/healthz")[0] == 503


def test_a_locked_sqlite_file(sqlite_url):
    with Server(sqlite_url) as server:
        game = WiredGame(server)
        with contextlib.closing(sqlite3.connect(Database(sqlite_url).name)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert_games_are_refused_and_checks_go_on(game)
        assert game.post("/moves", FOUL)[1]["version"] == 1


def test_a_frozen_postgres(new_postgres_url):
    with Relay(new_postgres_url()) as relay, Server(relay.url) as server:
        game = WiredGame(server)
        waiting = game.wait("red_sailors")
        relay.flowing.clear()
        assert_games_are_refused_and_checks_go_on(game)
        assert answer(waiting)[0] == 503
        relay.flowing.set()
        assert wait_for(lambda: game.post("/moves", FOUL)[1].get("version"), "a move") == 1


def test_past_the_limit_on_files_a_request_is_refused_by_name(sqlite_url):
    with Server(sqlite_url, command=("prlimit", "--nofile=64:200", *COMMAND, "serve")) as server:
        idle = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(80)]
        assert server.call("GET", "/healthz")[0] == 200
        for _ in range(24):
            idle += [socket.create_connection(("127.0.0.1", server.port)) for _ in range(5)]
            status, problem = server.call("GET", "/healthz")
            if status != 200:
                break
        assert (status, "limit on open files is 200" in problem["detail"]) == (503, True)
        for connection in idle:
            connection.close()
        assert wait_for(lambda: server.call("GET", "/healthz")[0] == 200, "room")
