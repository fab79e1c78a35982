"""What the referee answers."""

from typing import Any, Literal

import msgspec
from msgspec import Struct, field

from clue_rules.board import Number
from clue_rules.rule import Outcome
from clue_rules.text import Locale, Text


class Finding(Struct, frozen=True):
    """One rule that the clue breaks, or may break."""

    rule: str
    level: Literal["doubtful", "illegal"]
    cards: list[str]
    indexes: list[int]
    message: str
    evidence: dict[str, Any]


class Remark(Struct, frozen=True):
    """Why a rule did not decide as it might have: meaning excused a trick, or the table has a precedent."""

    kind: Literal["excused", "precedent"]
    rule: str
    cards: list[str]
    indexes: list[int]
    message: str


class SecretFinding(Struct, frozen=True):
    """All that sailors see of a finding that rests on targets."""

    rule: str
    level: Literal["doubtful", "illegal"]


class ReadClue(Struct, frozen=True):
    """The clue as it was read."""

    word: str
    number: Number


class Verdict(Struct, frozen=True, omit_defaults=True):
    """The answer for one clue. Findings come worst first; `skipped_rules` could not run in this language."""

    verdict: Outcome
    language: str
    clue: ReadClue
    columns: int | None
    findings: list[Finding]
    skipped_rules: list[str]
    remarks: list[Remark] = []
    language_unsure: bool = False

    def to_dict(self) -> dict[str, Any]:
        """The verdict as the HTTP API gives it."""
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain


class StoredFinding(Struct, frozen=True):
    """A finding in both languages, as a game stores it. `from_targets` hides it from sailors."""

    rule: str
    level: Literal["doubtful", "illegal"]
    cards: list[str]
    indexes: list[int]
    message: Text
    evidence: dict[str, Any]
    from_targets: bool

    def say(self, locale: Locale) -> Finding:
        return Finding(
            self.rule, self.level, self.cards, self.indexes, self.message.say(locale), self.evidence
        )


class StoredRemark(Struct, frozen=True):
    """A remark in both languages, as a game stores it. Sailors may not even learn of one `from_targets`."""

    kind: Literal["excused", "precedent"]
    rule: str
    cards: list[str]
    indexes: list[int]
    message: Text
    from_targets: bool

    def say(self, locale: Locale) -> Remark:
        return Remark(self.kind, self.rule, self.cards, self.indexes, self.message.say(locale))


class Judgement(Struct, frozen=True):
    """A verdict before it is put in one language."""

    clue: ReadClue
    findings: list[StoredFinding] = field(name="notes")
    targets: list[int] = []
    remarks: list[StoredRemark] = []
    skipped: list[str] = []

    @property
    def outcome(self) -> Outcome:
        return self.findings[0].level if self.findings else "legal"
