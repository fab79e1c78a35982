"""Kills a server again and again while tables move, and counts the acknowledged moves lost or doubled."""

import argparse
import http.client
import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

from harness.servers import Server
from perf.support import report, scratch_database
from validator import limits

TABLES = 4


@dataclass
class Mover:
    """It sends its next move until that is answered, under one idempotency key."""

    path: str
    token: str
    answered: list[int] = field(default_factory=list)  # the version that each move led to

    def move(self, server: Server) -> None:
        key = {"Idempotency-Key": str(len(self.answered))}
        status, view = server.call("POST", f"{self.path}/moves", {"type": "foul"}, self.token, key)
        assert status == 200, view
        self.answered.append(view["version"])

    def move_until_killed(self, server: Server) -> None:
        with suppress(OSError, http.client.HTTPException, json.JSONDecodeError):
            while len(self.answered) < limits.MOVES - 1:
                self.move(server)

    def faults(self, server: Server) -> int:
        """A lost move makes the next one take its version, and a doubled one makes it skip one."""
        self.move(server)
        stored = server.call("GET", f"{self.path}/moves", token=self.token)[1]["moves"]
        misplaced = sum(version != number for number, version in enumerate(self.answered, 1))
        return misplaced + abs(len(stored) - len(self.answered))


def new_mover(server: Server) -> Mover:
    made = server.call("POST", "/api/v1/games", {"preset": "codenames"})[1]
    return Mover(f"/api/v1/games/{made['id']}", made["tokens"]["referee"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help="a scratch database (default: a SQLite file)")
    parser.add_argument("--kills", type=int, default=200)
    arguments, chance = parser.parse_args(), random.Random(1)
    movers: list[Mover] = []
    with ExitStack() as stack, ThreadPoolExecutor(TABLES) as pool:
        url = arguments.postgres or stack.enter_context(scratch_database())
        for kill in range(arguments.kills):
            with Server(url) as server:
                if kill % 20 == 0:
                    movers += [new_mover(server) for _ in range(TABLES)]
                moving = [pool.submit(mover.move_until_killed, server) for mover in movers[-TABLES:]]
                time.sleep(chance.uniform(0.05, 0.25))
                server.kill()
                for each in moving:
                    each.result()
        with Server(url) as server:
            faults = sum(mover.faults(server) for mover in movers)
    print(f"{arguments.kills} kills, {sum(len(mover.answered) for mover in movers)} moves acknowledged")
    print(report("moves lost or doubled", faults, most=0))
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
