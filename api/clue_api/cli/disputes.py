"""`clue-referee disputes`."""

import csv
import io
import sys
from argparse import Namespace
from collections.abc import Iterable
from datetime import datetime

from clue_api.cli.spreadsheet import as_text
from clue_api.cli.stored import games_in
from clue_api.storage.database import Database
from validator.service.disputes import Dispute

COLUMNS = (
    "time",
    "game",
    "label",
    "team",
    "clue",
    "number",
    "verdict",
    "rules",
    "cards",
    "challenged",
    "ruling",
)


def run(arguments: Namespace) -> int:
    write = _write_csv if arguments.csv else _write_lines
    with games_in(Database(arguments.database)) as games:
        write(games.disputes(arguments.since.timestamp()))
    return 0


def _time(dispute: Dispute) -> str:
    return f"{datetime.fromtimestamp(dispute.at):%Y-%m-%d %H:%M:%S}"


def _write_csv(disputes: Iterable[Dispute]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Excel takes a file for UTF-8 only by its mark.
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write("\ufeff")
    # A spreadsheet that parts cells at semicolons still keeps a quoted one whole.
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for each in disputes:
        said = (as_text(each.label), each.team, as_text(each.clue), each.number)
        found = (each.verdict, " ".join(each.rules), as_text(", ".join(each.cards)))
        writer.writerow(
            (_time(each), each.game, *said, *found, "yes" if each.challenged else "no", each.ruling)
        )


def _write_lines(disputes: Iterable[Dispute]) -> None:
    count = 0
    for each in disputes:
        count += 1
        clue = each.clue if each.number is None else f"{each.clue}, {each.number}"
        why = ": ".join(filter(None, (", ".join(each.rules), ", ".join(each.cards).upper())))
        verdict = "challenged, " * each.challenged + each.verdict + (f" ({why})" if why else "")
        print(f"{_time(each)}  {each.label or each.game}  {each.team}: {clue}  {verdict} -> {each.ruling}")
    print(f"Disputes: {count}")
