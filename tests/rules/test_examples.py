"""Every rule's own examples, and the worked cases."""

import pytest

from clue_rules.catalog import RULES
from validator import Referee

EXAMPLES = [(rule, example) for rule in RULES.values() for example in rule.examples]


def listed(text):
    return text.split(", ") if text else []


@pytest.mark.parametrize(("rule", "example"), EXAMPLES, ids=[f"{r.id}:{e.clue}" for r, e in EXAMPLES])
def test_example(rule, example):
    house_rules = {
        "rules": {rule.id: {"level": "illegal", **example.options}},
        "banned_words": listed(example.banned),
    }
    referee = Referee(listed(example.board), house_rules=house_rules, columns=example.columns)
    for locale in ("ru", "en"):
        verdict = referee.check(
            example.clue,
            targets=listed(example.targets),
            previous_clues=listed(example.previous),
            locale=locale,
        )
        found = [finding for finding in verdict.findings if finding.rule == rule.id]
        assert (found[0].level if found else "legal") == example.outcome
        assert all(finding.message.endswith((".", "?")) for finding in found)


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
@pytest.mark.parametrize("english", [False, True])
def test_a_rule_has_an_example_that_passes_and_one_that_does_not(rule, english):
    outcomes = {example.outcome for example in rule.examples if example.board[-1].isascii() == english}
    assert "legal" in outcomes
    assert outcomes - {"legal"}
