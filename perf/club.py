"""A club: tables of 6 waiting phones, with a move every 5 seconds at each table.

The phones speak HTTP over bare sockets, since a full client would take the processor from the server.
"""

import argparse
import asyncio
import gc
import json
import random
import re
import secrets
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any
from urllib.request import ProxyHandler, build_opener

import msgspec

from clue_api.http.capacity import raise_files_limit
from harness.games import BOARD
from harness.servers import Server
from perf.support import headwords, report, scratch_database
from validator import limits

PHONES = ("referee", "red_admiral", "blue_admiral", "red_sailors", "red_sailors", "blue_sailors")
MOVE_SECONDS = 5
WAIT = "Prefer: wait=25"  # as the page asks
IN_TIME = 0.25
LENGTH, TAG = re.compile(rb"content-length: (\d+)"), re.compile(rb"etag: (.*)\r")
VERSION = re.compile(rb'"version":(\d+)')
Json = dict[str, Any]


@dataclass
class Tally:
    requests: int = 0
    errors: int = 0
    delays: list[float] = field(default_factory=list)  # from sending a move until the last phone has it


class Phone(asyncio.Protocol):
    """One kept-alive connection. It waits for moves again and again, unless it makes them."""

    def __init__(self, game: str, token: str, tally: Tally) -> None:
        self.path, self.token, self.tally = f"/api/v1/games/{game}", token, tally
        self.seen: list[tuple[int, float]] = []
        self.buffer = b""
        self.leaving = False
        self.moved: asyncio.Future[bytes] | None = None

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self.tally.errors += not self.leaving

    def leave(self) -> None:
        self.leaving = True
        self.transport.abort()

    def send(self, start: str, headers: str, body: bytes = b"") -> None:
        head = (
            f"{start} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.token}\r\n{headers}\r\n\r\n"
        )
        self.transport.write(head.encode() + body)

    def wait(self, tag: str) -> None:
        self.send(f"GET {self.path}", f"If-None-Match: {tag}\r\n{WAIT}")

    async def move(self, move: Json) -> Json:
        self.moved, body = asyncio.get_running_loop().create_future(), json.dumps(move).encode()
        self.send(
            f"POST {self.path}/moves",
            f"Idempotency-Key: {secrets.token_hex()}\r\nContent-Length: {len(body)}",
            body,
        )
        return msgspec.json.decode(await asyncio.wait_for(self.moved, 60), type=Json)

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        head, ended, body = self.buffer.partition(b"\r\n\r\n")
        length = LENGTH.search(head)
        if not ended or (length and len(body) < int(length[1])):
            return None
        self.buffer = b""
        self.tally.requests += 1
        self.tally.errors += head[9:12] not in (b"200", b"304")
        if self.moved:
            return self.moved.set_result(body)
        if version := VERSION.search(body):
            self.seen.append((int(version[1]), time.monotonic()))
        tag = TAG.search(head + b"\r")
        return self.wait(tag[1].decode() if tag else '""')


def next_move(view: Json, clue: str, chance: random.Random) -> Json:
    if view["phase"] == "attack":
        open_cards = [index for index, card in enumerate(view["cards"]) if not card["covered"]]
        return {"type": "attack", "card": chance.choice(open_cards)}
    moves = {"clue": {"clue": clue, "number": 2}, "ruling": {"legal": True}}
    return {"type": view["phase"], **moves[view["phase"]]} if view["phase"] in moves else {"type": "undo"}


async def seat(made: Json, role: str, port: int, tally: Tally) -> Phone:
    phone = Phone(made["id"], made["tokens"][role], tally)
    await asyncio.get_running_loop().create_connection(lambda: phone, "127.0.0.1", port)
    return phone


async def play(
    made: Json, phones: list[Phone], ports: list[int], until: float, words: list[str], tally: Tally
) -> None:
    chance = random.Random(words.pop())
    await asyncio.sleep(chance.uniform(0, MOVE_SECONDS))
    mover, view, sent = await seat(made, "referee", chance.choice(ports), tally), made["game"], {}
    while (started := time.monotonic()) < until:
        reply = await mover.move(next_move(view, words.pop(), chance) | {"seen": view["version"]})
        view = reply if "version" in reply else view
        sent.setdefault(view["version"], started)
        await asyncio.sleep(started + MOVE_SECONDS - time.monotonic())
    for version, started in sent.items():
        times = [next((at for seen, at in phone.seen if seen >= version), float("inf")) for phone in phones]
        tally.delays.append(max(times) - started)
    for phone in (mover, *phones):
        phone.leave()


async def stall(port: int, count: int, until: float) -> None:
    """Keeps so many requests stuck in the middle of their bodies."""

    async def one() -> None:
        while time.monotonic() < until:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(b"POST /api/v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{")
            await reader.read(12)
            writer.close()

    await asyncio.gather(*(one() for _ in range(count)))


async def evening(servers: list[Server], games: list[Json], seconds: int, stalled: int) -> Tally:
    tally, words, ports, chance = Tally(), headwords(), [server.port for server in servers], random.Random(1)
    tables = []
    for made in games:
        tables.append([await seat(made, role, chance.choice(ports), tally) for role in PHONES])
        for phone in tables[-1]:
            phone.wait('""')
        await asyncio.sleep(0.002)
    await asyncio.sleep(2)
    gc.disable()
    until = time.monotonic() + seconds
    plays = (
        play(made, phones, ports, until, words, tally) for made, phones in zip(games, tables, strict=True)
    )
    await asyncio.gather(stall(ports[0], stalled, until), *plays)
    return tally


def bot(server: Server, seconds: int) -> int:
    """Posts full batches, one after another, and returns how many."""
    body = json.dumps({"clues": headwords()[: limits.BATCH], "board": BOARD}).encode()
    opener, until, count = build_opener(ProxyHandler({})), time.monotonic() + seconds, 0
    while time.monotonic() < until:
        with opener.open(f"{server.url}/api/v1/check/batch", body, timeout=300) as reply:
            count += reply.read().endswith(b"]}")
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--postgres", metavar="URL", help="run two servers on this scratch database, not one on SQLite"
    )
    parser.add_argument("--bot", action="store_true", help="also keep a server busy with full batches")
    parser.add_argument("--stalled", type=int, default=0, help="also keep so many requests stalled")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--workers", default="1")
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    raise_files_limit()
    with ExitStack() as stack:
        urls = [arguments.postgres] * 2 if arguments.postgres else [stack.enter_context(scratch_database())]
        flags = ("--workers", arguments.workers, "--creations-per-minute", str(arguments.tables))
        servers = [stack.enter_context(Server(url, *flags)) for url in urls]
        games = [
            servers[n % len(servers)].call("POST", "/api/v1/games", {})[1] for n in range(arguments.tables)
        ]
        batches = stack.enter_context(ThreadPoolExecutor()).submit(
            bot, servers[0], arguments.seconds * arguments.bot
        )
        tally = asyncio.run(evening(servers, games, arguments.seconds, arguments.stalled))
        print(f"{tally.requests} requests, {len(tally.delays)} moves, {batches.result()} batches")
    print(report("errors", tally.errors, most=0))
    in_time = 100 * statistics.mean(delay <= IN_TIME for delay in tally.delays)
    print(report("percent of moves on every phone within 250 ms", in_time, least=99))
    print(report("median, ms", 1000 * statistics.median(tally.delays)))
    print(report("99th percentile, ms", 1000 * statistics.quantiles(tally.delays, n=100)[-1]))


if __name__ == "__main__":
    main()
