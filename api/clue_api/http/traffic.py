"""Lets long work give way to the short requests that share its process."""

import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

PAUSE_SECONDS = 0.002
MOST_PAUSES = 5


class Traffic:
    """WSGI middleware that knows whether a handler is running. A streamed body is made after its handler."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._running: list[None] = []  # appending and popping need no lock

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._running.append(None)
        try:
            return self._application(environ, start_response)
        finally:
            self._running.pop()

    def give_way(self) -> None:
        """Waits, briefly, for running handlers.

        A handler lets go of the interpreter at every database call, and would wait behind us each time.
        """
        time.sleep(0)
        for _ in range(MOST_PAUSES):
            if not self._running:
                return
            time.sleep(PAUSE_SECONDS)
