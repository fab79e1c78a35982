"""The `clue-referee` command. A subcommand's module is imported only when it runs, so each starts fast."""

import argparse
import gc
import io
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from importlib import import_module
from pathlib import Path

from clue_api.cli.environment import take_defaults
from clue_api.failures import CannotStart
from clue_rules.preset import DEFAULT
from clue_rules.text import Locale
from validator import limits
from validator.errors import InputError
from validator.reading.files import decode

BAD_INPUT = 2
INTERRUPTED = 130
OPERATED = ("serve", "backup", "disputes", "prune")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


def _date(text: str) -> datetime:
    """ISO 8601, with or without a time, or a date as Russians write it."""
    for read in (datetime.fromisoformat, lambda date: datetime.strptime(date, "%d.%m.%Y")):
        with suppress(ValueError, OverflowError, OSError):
            return read(text.strip()).astimezone()
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-12-31 or 31.12.2026")


def _typed(argument: str) -> str:
    """An argument as text, even if the locale could not decode it."""
    return decode(argument.encode(errors="surrogateescape"))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print(f"clue-referee {version('clue-referee')}")
        parser.exit()


def _parser(command: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="clue-referee", description="A referee for Sea Cipher and Codenames."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(dest="command", required=True)

    stored = argparse.ArgumentParser(add_help=False)
    stored.add_argument(
        "--database",
        metavar="URL",
        help="sqlite:///FILE or postgresql://... (default: a file in your data folder)",
    )
    table = argparse.ArgumentParser(add_help=False)
    table.add_argument(
        "--preset", metavar="ID_OR_TOML", default=DEFAULT, help="a built-in preset or a TOML file"
    )
    table.add_argument("--language", metavar="CODE", help="the cards' language (default: from the cards)")
    table.add_argument("--locale", choices=("ru", "en"), help="the messages' language (default: the cards')")

    serve = commands.add_parser("serve", parents=[stored], help="run the page and the API")
    serve.add_argument("--host", metavar="H", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument(
        "--port", metavar="P", type=_whole(0, 65535), default=8000, help="default: 8000; 0 picks one"
    )
    serve.add_argument(
        "--lan", action="store_true", help="let phones on this network in, and print a QR code"
    )
    serve.add_argument("--workers", metavar="N", type=_whole(1, 64), default=1, help="processes (default: 1)")
    serve.add_argument(
        "--creations-per-minute",
        metavar="N",
        type=_whole(1, 10**9),
        default=limits.CREATIONS_PER_MINUTE,
        help="games and presets that one address may create (default: %(default)s)",
    )
    serve.add_argument(
        "--checks-only", action="store_true", help="keep no games or presets, and open no database"
    )
    serve.add_argument(
        "--access-log", action="store_true", help="print a line for each request, with no secrets"
    )
    serve.add_argument("--metrics", action="store_true", help="serve Prometheus metrics at /metrics")

    check = commands.add_parser(
        "check",
        parents=[table],
        help="judge one clue",
        epilog="Exits 0 legal, 1 illegal, 3 doubtful, 2 bad input.",
    )
    check.add_argument("clue", type=_typed, help='the word and its number, as in "Морской, два"')
    check.add_argument(
        "--board", metavar="FILE", type=Path, required=True, help="a word a line, a grid, CSV or TSV"
    )
    check.add_argument(
        "--target", metavar="CARD", type=_typed, action="append", help="a card that is meant; may be repeated"
    )
    check.add_argument("--partial", action="store_true", help="the file holds only some of the cards")
    check.add_argument("--json", action="store_true", help="print the verdict as the API gives it")

    audit = commands.add_parser(
        "audit",
        parents=[table],
        help="judge every clue of a log",
        epilog="Rows have board and clue, and may have number, targets and covered. "
        "They go to standard output with verdict and rules added, and totals to standard error.",
    )
    audit.add_argument("file", type=Path, help="CSV, TSV or JSON Lines; - for standard input")
    audit.add_argument("--by", metavar="COLUMN", type=_typed, action="append", help="also total by it")
    audit.add_argument("--partial", action="store_true", help="the boards hold only some of the cards")

    play = commands.add_parser("play", parents=[table], help="play a game in the terminal")
    cards = play.add_mutually_exclusive_group()
    cards.add_argument("--board", metavar="FILE", type=Path, help="real cards (default: dealt from our deck)")
    cards.add_argument("--deck", metavar="FILE", type=Path, help="your own words to deal from")
    play.add_argument("--physical", action="store_true", help="play with the real key card")
    play.add_argument("--first", choices=("red", "blue"), help="the team that starts")
    play.add_argument("--seed", metavar="N", type=int, help="deal the same cards and key each time")

    backup = commands.add_parser(
        "backup", parents=[stored], help="copy the SQLite database, even while it is in use"
    )
    backup.add_argument("file", type=Path, help="the new file")

    disputes = commands.add_parser(
        "disputes", parents=[stored], help="list the doubtful, illegal and challenged clues, and the rulings"
    )
    disputes.add_argument(
        "--since", metavar="DATE", type=_date, required=True, help="2026-12-31 or 31.12.2026, in local time"
    )
    disputes.add_argument(
        "--csv", action="store_true", help="print CSV that is safe to open in a spreadsheet"
    )

    prune = commands.add_parser(
        "prune", parents=[stored], help="delete games that nobody has played for a while"
    )
    prune.add_argument(
        "--idle-days", metavar="N", type=_whole(1, 36500), required=True, help="days since the last move"
    )
    if command in OPERATED:
        commands.choices[
            command
        ].epilog = "Each flag is also a variable: CLUE_REFEREE_DATABASE for --database."
        take_defaults(commands.choices[command])
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # With no locale set, Python falls back to ASCII while the terminal still speaks UTF-8.
            encoding = "utf-8" if stream.encoding == "ascii" else None
            stream.reconfigure(
                encoding=encoding, errors="replace" if stream is sys.stdin else "backslashreplace"
            )
    given = sys.argv[1:] if argv is None else argv
    locale: Locale = "en"
    try:
        arguments = _parser(given[0] if given else None).parse_args(given)
        locale = getattr(arguments, "locale", None) or locale
        # Importing makes many objects and no garbage, so collecting meanwhile only slows the start.
        gc.disable()
        command = import_module(f"clue_api.cli.{arguments.command}")
        gc.freeze()
        gc.enable()
        status: int = command.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        return _failed(error.say(locale))
    except CannotStart as error:
        return _failed(str(error))
    except OSError as error:
        # Python would try to write the rest again as it exits.
        with suppress(OSError):
            sys.stdout.close()
        return _failed(": ".join(filter(None, (error.filename, error.strerror or str(error)))))
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _failed(why: str) -> int:
    print(f"clue-referee: {why}", file=sys.stderr)
    return BAD_INPUT
