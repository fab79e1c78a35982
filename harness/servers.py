"""A real `clue-referee serve` on a free loopback port, and a small client for it."""

import contextlib
import http.client
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = [sys.executable, "-m", "clue_api"]
ROOT = Path(__file__).parent.parent


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, http.client.HTTPException):
            if result := condition():
                return result
        time.sleep(0.01)
    raise TimeoutError(f"gave up waiting for {what}")


class Server:
    def __init__(self, database_url, *options, command=(*COMMAND, "serve")):
        self._command = [*command, "--port", "0", "--database", database_url, *options]

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, cwd=ROOT, start_new_session=True
            )
        try:
            self.port = int(wait_for(self._announced_port, "the server's address"))
            self.url = f"http://127.0.0.1:{self.port}"
            wait_for(lambda: self.call("GET", "/healthz")[0] == 200, "the server's health")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def _announced_port(self):
        assert self.process.poll() is None, self.log
        found = re.search(r"Serving at http://127\.0\.0\.1:(\d+)", self.log)
        return found and found[1]

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def kill(self):
        """SIGKILL for the server and all its workers."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def call(self, method, path, body=None, token=None, headers=None):
        """The status and the JSON of a reply."""
        headers = {"Content-Type": "application/json", **(headers or {})}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        ) as connection:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            reply = connection.getresponse()
            return reply.status, json.loads(reply.read() or "null")
