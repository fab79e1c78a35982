"""Runs the application under granian."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from granian.constants import HTTPModes, Interfaces, Loops
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.mp import MPServer

from clue_api.failures import CannotStart
from clue_api.http.capacity import raise_files_limit, spare_files

BACKLOG = 4096
IDLE_SECONDS = 30
SWITCH_SECONDS = 0.0005
GC_THRESHOLDS = (700, 5, 1000)
SHUTDOWN_SECONDS = 30
_HANG_UP_IGNORED = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN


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


class _Server(MPServer):
    def signal_handler_reload(self, *given: Any, **named: Any) -> None:
        """SIGHUP says that the terminal has closed, unless `nohup` asked us not to mind."""
        if not _HANG_UP_IGNORED:
            self.signal_handler_interrupt(*given, **named)  # type: ignore[no-untyped-call]


def run(make_app: Callable[[int], Any], address: str, port: int, workers: int) -> None:
    """Serves until SIGINT, SIGTERM or SIGHUP, then finishes the requests under way.

    `make_app` is given the limit on open files, and makes a worker's RSGI application.
    """
    files = raise_files_limit()
    _Server(
        "clue-referee",
        address=address,
        port=port,
        interface=Interfaces.RSGI,
        loop=Loops.asyncio,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=1000 * IDLE_SECONDS),
        websockets=False,
        workers=workers,
        backlog=BACKLOG,
        # Short of the limit, so that accepting never fails; the application refuses before that.
        backpressure=files - spare_files(files) // 2,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    ).serve(target_loader=partial(_start_worker, partial(make_app, files)), wrap_loader=False)


def _start_worker(make_app: Callable[[], Any]) -> Any:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    threading.Thread(target=_follow_parent, daemon=True).start()
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    # A move lets go of the interpreter at each database call, and waits this long to have it back.
    sys.setswitchinterval(SWITCH_SECONDS)
    app = make_app()
    gc.freeze()
    # A pass over thousands of waiting requests stops the worker for a fifth of a second. So young objects
    # are collected in small lots, and all objects rarely.
    gc.set_threshold(*GC_THRESHOLDS)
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
