"""The real server process."""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import ifaddr
import pytest

from clue_api.cli import main, serve
from harness.games import BOARD, KEY
from harness.servers import COMMAND, Server, wait_for
from validator import limits


def new_game(server):
    made = server.call("POST", "/api/v1/games", {"board": BOARD, "key": KEY})[1]
    return f"/api/v1/games/{made['id']}", made["tokens"]


def test_sigkill_loses_no_acknowledged_move(any_url):
    acknowledged, enough = {}, threading.Event()

    def play(path, token):
        with contextlib.suppress(OSError, http.client.HTTPException, json.JSONDecodeError):
            for _ in range(limits.MOVES):
                status, view = server.call("POST", f"{path}/moves", {"type": "foul"}, token)
                assert status == 200
                acknowledged[path] = view["version"]
                if len(acknowledged) == len(tables) and min(acknowledged.values()) >= 10:
                    enough.set()

    with Server(any_url, "--workers", "2") as server, ThreadPoolExecutor(4) as pool:
        tables = [new_game(server) for _ in range(4)]
        players = [pool.submit(play, path, tokens["referee"]) for path, tokens in tables]
        assert enough.wait(60)
        server.kill()
        for player in players:
            player.result()
    with Server(any_url) as server:
        for path, tokens in tables:
            history = server.call("GET", f"{path}/moves", token=tokens["red_sailors"])[1]["moves"]
            assert len(history) - acknowledged[path] in (0, 1)
            assert server.call("POST", f"{path}/moves", {"type": "undo"}, tokens["referee"])[0] == 200


def test_shutdown_finishes_a_request_under_way(sqlite_url):
    with Server(sqlite_url) as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        body = json.dumps({"clues": ["морской"] * 20_000, "board": BOARD})
        connection.request("POST", "/api/v1/check/batch", body)
        reply = connection.getresponse()
        server.process.terminate()
        assert len(json.load(reply)["results"]) == 20_000
        connection.close()
        assert server.process.wait(60) == 0


def test_tables_play_on_during_a_large_batch(sqlite_url):
    with Server(sqlite_url) as server:
        path, tokens = new_game(server)
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        body = json.dumps({"clues": ["морской"] * limits.BATCH, "board": BOARD})
        connection.request("POST", "/api/v1/check/batch", body)
        reply = connection.getresponse()
        assert server.call("POST", f"{path}/moves", {"type": "foul"}, tokens["referee"])[0] == 200
        assert len(json.load(reply)["results"]) == limits.BATCH


def test_workers_leave_when_their_parent_is_killed(sqlite_url):
    def refused():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    with Server(sqlite_url, "--workers", "2") as server:
        os.kill(server.process.pid, signal.SIGKILL)
        assert wait_for(refused, "the port to close")


def test_the_log_holds_no_secret(sqlite_url):
    with Server(sqlite_url) as server:
        path, tokens = new_game(server)
        for targets in (["ДИЧЬ"], ["ПИНГВИНЫ"]):
            server.call("POST", f"{path}/check", {"clue": "еда", "targets": targets}, tokens["red_admiral"])
        server.call("GET", f"{path}/key?token={tokens['referee']}", token=tokens["red_sailors"])
        assert len(server.log.splitlines()) == 2


def test_a_busy_port_is_one_clear_line(sqlite_url):
    with Server(sqlite_url) as server:
        command = [*COMMAND, "serve", "--port", str(server.port), "--database", sqlite_url]
        second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert second.returncode == 2
    assert second.stderr.count("\n") == 1
    assert f"port {server.port}: Address already in use" in second.stderr


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "cannot be read"),
        ("mysql://me:secret@localhost/games", "mysql"),
        ("sqlite://", "names no file"),
        ("sqlite:///{folder}", "cannot open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("postgresql://me:secret@/games?host={folder}", "cannot open the database games"),
    ],
)
def test_a_bad_database_url_is_one_clear_line(url, cause, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("Not a database, but somebody's notes.\n" * 20)
    assert main(["serve", "--port", "0", "--database", url.format(folder=tmp_path)]) == 2
    error = capsys.readouterr().err
    assert cause in error
    assert error.count("\n") == 1
    assert "secret" not in error


def test_lan_prints_the_home_address_and_a_qr_code(sqlite_url, monkeypatch, capsys):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.5", "eth0": "169.254.3.3"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(serve.server, "claim", lambda host, port: (host, port))
    started = []
    monkeypatch.setattr(
        serve.server, "run", lambda make_app, address, *_: started.append((make_app(), address))
    )
    assert main(["serve", "--lan", "--database", sqlite_url]) == 0
    printed = capsys.readouterr().out
    assert "open http://192.168.1.5:8000/" in printed
    assert "█" in printed
    app, address = started[0]
    assert address == "0.0.0.0"
    assert app.test_client().get("/api/v1/server").json == {"lan_url": "http://192.168.1.5:8000/"}
