"""A way to PostgreSQL that a test can freeze: it then takes connections and bytes, and passes nothing on."""

import socket
import threading
from contextlib import suppress

from sqlalchemy import make_url


class Relay:
    def __init__(self, url):
        self._real = make_url(url)
        self.flowing = threading.Event()
        self.flowing.set()

    def __enter__(self):
        self._door = socket.create_server(("127.0.0.1", 0))
        here = self._real.difference_update_query(["host", "port"])
        self.url = here.set(host="127.0.0.1", port=self._door.getsockname()[1]).render_as_string(False)
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self._door.close()

    def _connect(self):
        host, port = self._real.query.get("host", self._real.host), self._real.port or 5432
        if not host.startswith("/"):
            return socket.create_connection((host, port))
        server = socket.socket(socket.AF_UNIX)
        server.connect(f"{host}/.s.PGSQL.{port}")
        return server

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._door.accept()[0], self._connect()
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError), source:
            while (data := source.recv(65536)) and self.flowing.wait():
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
