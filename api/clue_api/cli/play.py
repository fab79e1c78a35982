"""`clue-referee play`: a game at one terminal, which acts as the referee."""

import time
from argparse import Namespace
from typing import Any

from clue_api.cli import terminal
from clue_rules.text import Text, locale_of
from validator.errors import InputError, unknown_name
from validator.game.deal import NewGame, deal
from validator.game.decide import decide, private_check, timeout
from validator.game.engine import apply
from validator.game.moves import Move
from validator.game.permissions import Refused
from validator.game.state import Event, Setup, start
from validator.game.view import view
from validator.inputs import AimedClue
from validator.presets import local_preset
from validator.reading.board import read_board, read_rows
from validator.reading.files import read_text
from validator.reading.models import convert
from validator.typography import tidy

# Each command, and its Russian name.
COMMANDS = {
    "key": "ключ",
    "check": "проверить",
    "challenge": "оспорить",
    "yes": "да",
    "no": "нет",
    "cover": "закрыть",
    "stop": "стоп",
    "hourglass": "часы",
    "foul": "фол",
    "edit": "исправить",
    "undo": "отмена",
    "help": "помощь",
    "quit": "выход",
}
IDENTITIES = {"red": "красный", "blue": "синий", "civilian": "мирный", "mine": "мина"}


def run(arguments: Namespace) -> int:
    settings = local_preset(arguments.preset)
    size = settings.game.size
    wish = {
        "board": arguments.board and read_board(read_text(arguments.board), size)[0],
        "deck": arguments.deck
        and [word for row in read_rows(read_text(arguments.deck), size) for word in row],
        "key": "physical" if arguments.physical else "random",
        "first": arguments.first,
        "language": arguments.language,
    }
    TerminalGame(deal(convert(wish, NewGame), settings), arguments).play()
    return 0


class TerminalGame:
    def __init__(self, setup: Setup, arguments: Namespace) -> None:
        self.setup = setup
        self.locale = arguments.locale or locale_of(setup.language)
        self.states = [start(setup)]

    def play(self) -> None:
        print(terminal.HELP.say(self.locale))
        shown = None
        while True:
            if shown is not self.states[-1]:
                shown = self.states[-1]
                seen = view(self.setup, shown, "red_sailors", self.locale, time.time())
                print(terminal.describe(seen, self.locale))
            try:
                if not self.obey(tidy(input("> "))):
                    return
            except (InputError, Refused) as error:
                print(error.text.say(self.locale))
            except EOFError:
                return

    def obey(self, line: str) -> bool:
        """Carries out a line; False if it says to quit."""
        state = self.states[-1]
        if event := timeout(self.setup, state, time.time()):
            self._fold(event)
            return True
        command, rest = "", line
        if line.startswith("/"):
            name, _, rest = line[1:].partition(" ")
            command = _named(name, COMMANDS, Text("Неизвестная команда", "Unknown command"))
        if command == "help":
            print(terminal.HELP.say(self.locale))
        elif command == "key":
            terminal.show_secret(terminal.describe_key(self.setup, state, self.locale), self.locale)
        elif command == "check":
            verdict = private_check(self.setup, state, convert(_aimed(rest), AimedClue), self.locale)
            terminal.show_secret(terminal.describe_verdict(verdict, self.locale), self.locale)
        elif line and command != "quit":
            move: Move = convert(self._move(command, rest), Move)  # type: ignore[arg-type]
            self._fold(decide(self.setup, state, "referee", move, time.time()))
        return command != "quit"

    def _move(self, command: str, rest: str) -> dict[str, Any]:
        match command:
            case "" if self.states[-1].phase != "attack":
                return {"type": "clue"} | (
                    {"number": int(rest)} if rest.isdecimal() and len(rest) < 4 else _aimed(rest)
                )
            case "":
                card, _, kind = rest.partition("=")
                identity = (
                    _named(kind, IDENTITIES, Text("Нет такой карточки:", "No such kind:")) if kind else None
                )
                return {"type": "attack", "card": card, "identity": identity}
            case "yes" | "no":
                return {"type": "ruling", "legal": command == "yes"}
            case "challenge":
                return {"type": command, "clue": rest or None}
            case "cover":
                return {"type": command, "card": rest}
            case "edit":
                card, _, word = rest.partition("=")
                return {"type": "edit-card", "card": card, "word": word}
        return {"type": command}

    def _fold(self, event: Event) -> None:
        self.states.append(apply(self.setup, self.states[-1], event, self.states.__getitem__))


def _aimed(text: str) -> dict[str, Any]:
    clue, _, targets = text.partition("=")
    return {"clue": clue, "targets": [name for name in targets.split(",") if name.strip()]}


def _named(typed: str, names: dict[str, str], kind: Text) -> str:
    typed = typed.strip().lower()
    for english, russian in names.items():
        if typed in (english, russian):
            return english
    raise unknown_name("", kind, typed, [*names, *names.values()])
