"""Requests past each limit, to a server with capped memory: each must be refused in time, by the limit."""

import http.client
import json
import sys
import time
from contextlib import closing

from clue_rules.house import LONGEST_LIST
from harness.servers import COMMAND, Server
from perf.support import report, scratch_database, worker_megabytes
from validator import limits

MEMORY_CAP = 512 * 1024 * 1024
SECONDS = 2
CHECK, BATCH, GAMES, PRESETS = (f"/api/v1/{name}" for name in ("check", "check/batch", "games", "presets"))


def asking(**fields: object) -> bytes:
    return json.dumps({"board": ["МОРЕ"], **fields}, ensure_ascii=False, separators=(",", ":")).encode()


# name: the route, the body, and the limit that the refusal must name
REQUESTS = {
    "body": (CHECK, b" " * (limits.BODY_BYTES + 1), limits.BODY_BYTES),
    "batch body": (BATCH, b" " * (limits.BATCH_BYTES + 1), limits.BATCH_BYTES),
    "nesting": (CHECK, b'{"board":' + b"[" * 1_000_000, limits.NESTING),
    "nesting in a batch": (BATCH, b'{"clues":' + b"[" * 16_000_000, limits.NESTING),
    "nesting in TOML": (PRESETS, b"a = " + b"[" * 50_000, limits.NESTING),
    "dotted TOML key": (PRESETS, b"a." * 30_000 + b"a = 1", limits.NESTING),
    "clue": (CHECK, asking(clue="я" * 400_000), limits.CLUE_LENGTH),
    "card": (CHECK, asking(clue="еда", board=["я" * 400_000]), limits.CARD_LENGTH),
    "board": (CHECK, asking(clue="еда", board=["я"] * 200_000), limits.CARDS),
    "batch": (BATCH, asking(clues=[0] * 490_000), limits.BATCH),
    "batch of tiny values": (BATCH, asking(clues=[0] * 8_000_000), limits.BATCH),
    "board in a batch": (BATCH, asking(clues=[], board=["я"] * 490_000), limits.CARDS),
    "word list": (PRESETS, json.dumps({"banned_words": ["a"] * 200_000}).encode(), LONGEST_LIST),
    "deck": (GAMES, json.dumps({"deck": ["a"] * 200_000}).encode(), limits.DECK),
}


def refusal(server: Server, path: str, body: bytes) -> tuple[int, str]:
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=SECONDS)) as connection:
        connection.request("POST", path, body)
        reply = connection.getresponse()
        return reply.status, json.load(reply)["detail"]


def main() -> int:
    capped = ("prlimit", f"--data={MEMORY_CAP}", *COMMAND, "serve")
    failed = False
    with scratch_database() as url, Server(url, command=capped) as server:
        for name, (path, body, limit) in REQUESTS.items():
            started = time.perf_counter()
            status, detail = refusal(server, path, body)
            good = status in (413, 422) and str(limit) in detail
            failed |= not good
            seconds = time.perf_counter() - started
            print(f"{'ok   ' if good else 'WRONG'} {name}: {seconds:.2f} s, {status} {detail}")
        print(report("peak, MB", worker_megabytes(server.process.pid, "VmHWM"), most=200))
        failed |= server.call("POST", CHECK, {"clue": "еда", "board": ["МОРЕ"]})[0] != 200
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
