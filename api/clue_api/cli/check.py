"""`clue-referee check`."""

import sys
from argparse import Namespace

from msgspec import json

from clue_api.cli.terminal import describe_verdict
from clue_rules.text import locale_of
from validator import Referee
from validator.presets import local_preset
from validator.reading.board import read_board
from validator.reading.files import read_text

STATUS = {"legal": 0, "illegal": 1, "doubtful": 3}


def run(arguments: Namespace) -> int:
    size = local_preset(arguments.preset).game.size
    cards, columns = read_board(read_text(arguments.board), size, arguments.language)
    referee = Referee(
        cards, arguments.preset, columns=columns, language=arguments.language, partial=arguments.partial
    )
    verdict = referee.check(arguments.clue, targets=arguments.target, locale=arguments.locale)
    if arguments.json:
        sys.stdout.buffer.write(json.format(json.encode(verdict)) + b"\n")
    else:
        print(describe_verdict(verdict, arguments.locale or locale_of(verdict.language)))
        for remark in verdict.remarks:
            if all(finding.message != remark.message for finding in verdict.findings):
                print(remark.message)
    return STATUS[verdict.verdict]
