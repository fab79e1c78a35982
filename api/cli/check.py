"""`clue-referee check`."""

from argparse import Namespace

from msgspec import json

from rules.text import Text
from validator import Referee
from validator.board_reader import read_board
from validator.files import local_preset, read_text

STATUS = {"legal": 0, "illegal": 1, "doubtful": 3}
HEADLINES = {
    "legal": Text("МОЖНО", "LEGAL"),
    "doubtful": Text("СПОРНО", "DOUBTFUL"),
    "illegal": Text("НЕЛЬЗЯ", "ILLEGAL"),
}
SKIPPED = Text(
    "Для этого языка нет словаря; не проверено: {rules}.",
    "No lexicon for this language; not checked: {rules}.",
)


def run(arguments: Namespace) -> int:
    cards, columns = read_board(read_text(arguments.board), local_preset(arguments.preset).game.size)
    referee = Referee(cards, arguments.preset, columns=columns, language=arguments.language)
    verdict = referee.check(arguments.clue, targets=arguments.target, locale=arguments.locale)
    if arguments.json:
        print(json.format(json.encode(verdict)).decode())
    else:
        locale = arguments.locale or ("ru" if verdict.language == "ru" else "en")
        print(HEADLINES[verdict.verdict].say(locale))
        for finding in verdict.findings:
            print(f"  {finding.rule}: {finding.message}")
        if verdict.skipped_rules:
            print(SKIPPED.format(rules=", ".join(verdict.skipped_rules)).say(locale))
    return STATUS[verdict.verdict]
