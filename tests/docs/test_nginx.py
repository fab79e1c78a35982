"""The nginx recipe of docs/operating.md, in real nginx."""

import http.client
import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing

import pytest

from harness.servers import ROOT, Server, wait_for
from tests.support.needs import missing
from tests.support.wire import WiredGame, answer

AROUND = """daemon off; master_process off; pid {0}/pid; error_log {0}/errors; events {{}}
http {{ access_log off; client_body_temp_path {0}; proxy_temp_path {0}; fastcgi_temp_path {0};
uwsgi_temp_path {0}; scgi_temp_path {0}; {1} }}"""


@pytest.fixture
def proxied(sqlite_url, tmp_path):
    """The server, and a function that sends a request to it through nginx."""
    nginx = shutil.which("nginx") or missing("no nginx on PATH")
    keys = ["-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", *keys]
    subprocess.run(command, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def send(method, path, body=None, **headers):
        connection = http.client.HTTPSConnection("localhost", port, context=trust, timeout=40)
        connection.request(method, path, body, headers)
        return connection

    with Server(sqlite_url, "--metrics") as server:
        (recipe,) = re.findall(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/operating.md").read_text("utf-8"))
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
            ":8000;", f":{server.port};"
        )
        recipe = recipe.replace("/etc/ssl/referee", str(tmp_path))
        (tmp_path / "nginx.conf").write_text(AROUND.format(tmp_path, recipe))
        with subprocess.Popen([nginx, "-e", tmp_path / "errors", "-c", tmp_path / "nginx.conf"]) as process:
            try:
                wait_for(lambda: status(send("GET", "/healthz")) == 200, "nginx")
                yield server, send
            finally:
                process.terminate()


def status(connection):
    with closing(connection):
        return connection.getresponse().status


def test_only_creating_is_throttled_and_a_wait_passes_through(proxied):
    server, send = proxied
    game = WiredGame(server)
    token = {"Authorization": f"Bearer {game.tokens['referee']}"}
    tag = answer(send("GET", game.path, **token))[2]["ETag"]
    waiting = send("GET", game.path, Prefer="wait=30", **token, **{"If-None-Match": tag})
    game.post("/moves", {"type": "foul"})
    assert answer(waiting)[1]["version"] == 1

    assert {status(send("GET", "/api/v1/presets")) for _ in range(50)} == {200}
    assert {status(send("POST", f"{game.path}/rematch", "{}", **token)) for _ in range(50)} == {201, 429}
    assert status(send("POST", "/api/v1/check", json.dumps({"clue": "еда", "board": ["ОБЕД"]}))) == 200
    assert status(send("GET", "/metrics")) == 404
