"""A club: 100 tables of 6 polling phones, with a move every 5 seconds at each table."""

import argparse
import asyncio
import json
import random
import secrets
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from urllib.request import ProxyHandler, build_opener

from harness.games import BOARD
from harness.servers import Server
from perf.support import headwords, report, scratch_database
from validator import limits

TABLES = 100
PHONES = ("referee", "red_admiral", "blue_admiral", "red_sailors", "red_sailors", "blue_sailors")
POLL_SECONDS = 0.7  # as the page does
MOVE_SECONDS = 5


@dataclass
class Tally:
    requests: int = 0
    errors: int = 0
    delays: list[float] = field(default_factory=list)  # from sending a move until the last phone has it


class Phone:
    """One kept-alive connection. A full HTTP client would take the processor from the server."""

    def __init__(self, port: int, game: str, token: str, tally: Tally) -> None:
        self.port, self.path, self.token, self.tally = port, f"/api/v1/games/{game}", token, tally
        self.streams = None
        self.seen: list[tuple[int, float]] = []

    async def call(self, headers: str, move: dict | None = None) -> tuple[str, dict | None]:
        """The ETag and the view, if the reply has one."""
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        body = json.dumps(move).encode() if move else b""
        start = f"POST {self.path}/moves" if move else f"GET {self.path}"
        headers += f"\r\nAuthorization: Bearer {self.token}\r\nContent-Length: {len(body)}"
        writer.write(f"{start} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n".encode() + body)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        fields = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        content = await reader.readexactly(int(fields.get("content-length", 0)))
        self.tally.requests += 1
        self.tally.errors += status.split()[1] not in ("200", "304")
        return fields.get("etag", ""), json.loads(content) if " 200 " in status else None

    async def poll(self, until: float, chance: random.Random) -> None:
        await asyncio.sleep(chance.uniform(0, POLL_SECONDS))
        tag = ""
        while time.monotonic() < until:
            tag, view = await self.call(f"If-None-Match: {tag}")
            if view:
                self.seen.append((view["version"], time.monotonic()))
            await asyncio.sleep(POLL_SECONDS)


def next_move(view: dict, clue: str, chance: random.Random) -> dict:
    if view["phase"] == "attack":
        open_cards = [index for index, card in enumerate(view["cards"]) if not card["covered"]]
        return {"type": "attack", "card": chance.choice(open_cards)}
    moves = {"clue": {"clue": clue, "number": 2}, "ruling": {"legal": True}}
    return {"type": view["phase"], **moves[view["phase"]]} if view["phase"] in moves else {"type": "undo"}


async def play(made: dict, ports: list[int], seconds: int, words: list[str], tally: Tally, seed: int) -> None:
    chance = random.Random(seed)
    mover, *phones = (
        Phone(chance.choice(ports), made["id"], made["tokens"][r], tally) for r in ("referee", *PHONES)
    )
    until = time.monotonic() + seconds
    polling = asyncio.gather(*(phone.poll(until + 3, chance) for phone in phones))
    view, sent = made["game"], {}
    await asyncio.sleep(1 + chance.uniform(0, MOVE_SECONDS))
    while (started := time.monotonic()) < until:
        move = next_move(view, words.pop(), chance) | {"version": view["version"]}
        view = (await mover.call(f"Idempotency-Key: {secrets.token_hex()}", move))[1] or view
        sent.setdefault(view["version"], started)
        await asyncio.sleep(started + MOVE_SECONDS - time.monotonic())
    await polling
    for version, started in sent.items():
        times = [next((at for seen, at in phone.seen if seen >= version), float("inf")) for phone in phones]
        tally.delays.append(max(times) - started)


async def evening(servers: list[Server], seconds: int) -> Tally:
    tally, words, ports = Tally(), headwords(), [server.port for server in servers]
    games = [servers[n % len(servers)].call("POST", "/api/v1/games", {})[1] for n in range(TABLES)]
    await asyncio.gather(*(play(made, ports, seconds, words, tally, n) for n, made in enumerate(games)))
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
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        urls = [arguments.postgres] * 2 if arguments.postgres else [stack.enter_context(scratch_database())]
        servers = [stack.enter_context(Server(url)) for url in urls]
        pool = stack.enter_context(ThreadPoolExecutor())
        batches = pool.submit(bot, servers[0], arguments.seconds * arguments.bot)
        tally = asyncio.run(evening(servers, arguments.seconds))
    print(f"{tally.requests} requests, {len(tally.delays)} moves, {batches.result()} batches")
    print(report("errors", tally.errors, most=0))
    print(
        report(
            "percent of moves on every phone within 1 s",
            100 * statistics.mean(d <= 1 for d in tally.delays),
            least=99,
        )
    )
    print(report("99th percentile, s", statistics.quantiles(tally.delays, n=100)[-1]))


if __name__ == "__main__":
    main()
