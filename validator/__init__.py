"""Says whether a clue is legal, and why. What this module exports is the whole public surface."""

from validator.errors import InputError
from validator.referee import Referee
from validator.verdict import Finding, Verdict

__all__ = ["Finding", "InputError", "Referee", "Verdict"]
