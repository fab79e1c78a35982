"""What bots pay: `Referee.legal` against the substring test, and `audit` against a plain loop.

Times are processor time, and the two sides of a ratio take turns.
"""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from harness.servers import COMMAND
from perf.support import headwords, report
from validator import Game, Referee, Vocabulary

WORDS = 30_000
BOARDS = 30
ROWS = 20_000
CLUES_A_GAME = 8
PRESETS = {"ru": "rulebook", "en": "codenames"}
LOOP = """
import json, sys
from validator import Referee
board = None
for row in map(json.loads, open(sys.argv[1], encoding="utf-8")):
    if row["board"] != board:
        board, referee = row["board"], Referee(row["board"], sys.argv[2])
    referee.check(row["clue"], number=row["number"])
"""


def timed(action):
    start = time.process_time()
    action()
    return time.process_time() - start


def board(language, seed):
    return [card.word for card in Game(preset=PRESETS[language], language=language, seed=seed).view().cards]


def substring_test(words, cards):
    return [w for w in words if not any(w in c or c in w for c in cards)]


def filtering(language, preset):
    words = headwords(language)[:WORDS]
    start = time.process_time()
    vocabulary = Vocabulary(words, language)

    def legal(cards):
        return Referee(cards, preset).legal(vocabulary)

    legal(board(language, 0))
    print(f"      {language}, {preset}: {len(words)} words prepared in {time.process_time() - start:.1f} s")
    boards = [[card.lower() for card in board(language, seed)] for seed in range(1, BOARDS + 1)]
    pairs = [(timed(partial(substring_test, words, cards)), timed(partial(legal, cards))) for cards in boards]
    referee = Referee(boards[-1], preset)
    assert legal(boards[-1]) == [word for word in words if referee.check(word, number=1).verdict == "legal"]
    ratio = statistics.median(theirs / ours for theirs, ours in pairs)
    milliseconds = 1000 * statistics.median(ours for _, ours in pairs)
    line = report("substring test / a new board and legal", ratio, least=2)
    print(f"{line}, {milliseconds:.1f} ms a board")


def cost(*command):
    """A program's processor time."""
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime


def auditing(language, count, clues_a_game):
    words, preset, chance = headwords(language), PRESETS[language], random.Random(1)
    deck = sorted({card for seed in range(40) for card in board(language, seed)})
    size = len(board(language, 0))
    boards = [chance.sample(deck, size) for _ in range(count // clues_a_game + 1)]
    rows = [
        {"board": boards[at // clues_a_game], "clue": chance.choice(words), "number": 2}
        for at in range(count)
    ]
    with tempfile.TemporaryDirectory() as folder:
        lines, table = Path(folder, "log.jsonl"), Path(folder, "log.csv")
        lines.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        with table.open("w", encoding="utf-8", newline="") as file:
            cells = ((", ".join(row["board"]), row["clue"], row["number"]) for row in rows)
            csv.writer(file).writerows([rows[0], *cells])
        loop = cost(sys.executable, "-c", LOOP, lines, preset)
        for log in (lines, table):
            ratio = cost(*COMMAND, "audit", log, "--preset", preset) / loop
            name = f"audit of {count} {language} rows, {clues_a_game} a board, {log.suffix} / a plain loop"
            print(report(name, ratio, most=2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("legal", "audit"), help="default: both")
    parser.add_argument("--rows", type=int, default=ROWS)
    parser.add_argument("--clues-a-board", type=int, default=CLUES_A_GAME)
    parser.add_argument("--preset", help="for legal; default: each language's own game")
    arguments = parser.parse_args()
    for code, own in PRESETS.items():
        if arguments.part != "audit":
            filtering(code, arguments.preset or own)
        if arguments.part != "legal":
            auditing(code, arguments.rows, arguments.clues_a_board)
