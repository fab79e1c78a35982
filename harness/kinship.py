"""Scores a way of telling kin from look-alikes on labelled pairs."""

import csv
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from validator import Referee

KINSHIP = {"board-word", "shared-root"}


class Pair(NamedTuple):
    card: str
    clue: str
    kin: bool


class Score(NamedTuple):
    """Percentages."""

    kin_flagged: float
    kin_illegal: float
    look_alikes_flagged: float
    look_alikes_illegal: float


def read_pairs(path: Path) -> list[Pair]:
    with path.open(encoding="utf-8") as file:
        _, *rows = csv.reader(file, delimiter="\t")
    return [Pair(card, clue, label == "1") for card, clue, label in rows]


def referee(card: str, clue: str) -> str:
    findings = Referee([card]).check(clue, number=1).findings
    return next((finding.level for finding in findings if finding.rule in KINSHIP), "legal")


def score(pairs: Iterable[Pair], method: Callable[[str, str], str]) -> Score:
    judged = [(pair.kin, method(pair.card, pair.clue)) for pair in pairs]
    figures = []
    for label in (True, False):
        verdicts = [verdict for kin, verdict in judged if kin == label]
        counts = (len(verdicts) - verdicts.count("legal"), verdicts.count("illegal"))
        figures += [100 * count / max(1, len(verdicts)) for count in counts]
    return Score(*figures)
