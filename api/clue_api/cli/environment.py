"""Lets an environment variable stand in for a flag: CLUE_REFEREE_ACCESS_LOG=1 for --access-log."""

import os
from argparse import Action, ArgumentParser, ArgumentTypeError

from clue_api.failures import CannotStart

SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)


def take_defaults(parser: ArgumentParser) -> None:
    """A flag that is given still wins."""
    for action in parser._actions:
        name = f"CLUE_REFEREE_{action.dest.upper()}"
        text = os.environ.get(name, "").strip()
        # Kubernetes sets CLUE_REFEREE_PORT=tcp://... for a service of our name.
        if text and action.option_strings and action.dest != "help" and not text.startswith("tcp://"):
            try:
                action.default, action.required = _value(action, text), False
            except ArgumentTypeError as error:
                raise CannotStart(f"{name}: {error}") from None


def _value(action: Action, text: str) -> object:
    if action.nargs != 0:
        return action.type(text) if callable(action.type) else text
    if text.lower() not in SWITCH:
        raise ArgumentTypeError(f"{text!r} is neither 1 nor 0")
    return SWITCH[text.lower()]
