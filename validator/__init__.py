"""Says whether a clue is legal, and why. What this module exports is the whole public surface."""

from importlib import import_module
from typing import TYPE_CHECKING

from validator.errors import InputError
from validator.referee import Referee
from validator.verdict import Finding, Verdict

__all__ = ["Finding", "Game", "InputError", "MoveError", "Referee", "Verdict", "Vocabulary"]

# Imported on first use, so that a plain check starts without them.
_LATER = {"Game": "play", "MoveError": "play", "Vocabulary": "vocabulary"}

if TYPE_CHECKING:
    from validator.play import Game, MoveError
    from validator.vocabulary import Vocabulary
else:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATER[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
