"""Runs the application under granian."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server

from clue_api.failures import CannotStart

THREADS = 8
CONNECTIONS = 4096
SHUTDOWN_SECONDS = 30


def claim(host: str, port: int) -> tuple[str, int]:
    """The address and port to listen on, once they are known to be free.

    granian shares its port with any other granian, so it would not notice a second copy of this server.
    """
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.create_server((str(address[0]), port), family=family) as probe:
            return str(address[0]), probe.getsockname()[1]
    except (OSError, UnicodeError) as error:
        why = os.strerror(code) if (code := getattr(error, "errno", None) or 0) > 0 else error
        raise CannotStart(
            f"cannot listen on {host} port {port}: {why}; choose another --port or --host"
        ) from None


def run(make_app: Callable[[], Any], address: str, port: int, workers: int) -> None:
    """Serves until SIGINT or SIGTERM, then finishes the requests under way."""
    Server(
        "clue-referee",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    ).serve(target_loader=partial(_start_worker, make_app), wrap_loader=False)


def _start_worker(make_app: Callable[[], Any]) -> Any:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    threading.Thread(target=_follow_parent, daemon=True).start()
    app = make_app()
    gc.freeze()
    return app


def _follow_parent() -> None:
    """A worker whose parent was killed would hold the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        # A worker that is still starting does not heed the signal yet.
        for _ in range(SHUTDOWN_SECONDS):
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(1)
        os._exit(1)
