"""How many connections a process can hold."""

import os
import sys
from contextlib import suppress

MOST_FILES = 65536
# For the database, the lexicons and the refusals themselves.
SPARE_FILES = 128
MACOS_FILES = 10240  # it reports no limit, and refuses one above this


def raise_files_limit() -> int:
    """Raises the limit on open files as far as allowed, and gives it. Windows has none for sockets."""
    if sys.platform == "win32":
        return MOST_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, MOST_FILES, MACOS_FILES):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return min(wanted, sys.maxsize >> 32)
    return MOST_FILES if soft == resource.RLIM_INFINITY else soft


def nearly_full(limit: int) -> bool:
    """A new file gets the lowest free number, so that number says how many are surely taken."""
    try:
        os.close(free := os.open(os.devnull, os.O_RDONLY))
    except OSError:
        return True
    return free >= limit - min(SPARE_FILES, limit // 4)
