"""Puts what the rules found into words."""

import re

from clue_rules.board import Clue
from clue_rules.rule import Found
from validator.typography import ACUTE, tidy
from validator.verdict import StoredFinding, StoredRemark

PART = re.compile(r"[^\W_]+")


def worded(found: list[Found], clue: Clue, typed: str) -> tuple[list[StoredFinding], list[StoredRemark]]:
    """The findings, worst first, and the remarks. `typed` is the clue's text as it came."""
    findings: list[StoredFinding] = []
    remarks: list[StoredRemark] = []
    capitals = _capitals(clue, typed)

    def shown(text: str) -> str:
        return PART.sub(lambda part: capitals.get(part[0], part[0]), text) if capitals else text

    for each in found:
        hit = each.hit
        cards, indexes = [card.text for card in hit.cards], [card.index for card in hit.cards]
        values = hit.evidence | {
            name: shown(hit.evidence[name]) for name in hit.evidence.keys() & {"word", "previous"}
        }
        message = hit.message.format(clue=shown(clue.text), cards=", ".join(cards).upper(), **values)
        if not hit.excused:
            sure = each.forbids and hit.sure
            findings.append(
                StoredFinding(
                    each.rule,
                    "illegal" if sure else "doubtful",
                    cards,
                    indexes,
                    message,
                    hit.evidence,
                    hit.from_targets,
                )
            )
        if each.by_precedent:
            remarks.append(StoredRemark("precedent", each.rule, cards, indexes, message, hit.from_targets))
        elif hit.excused and all(remark.message != message for remark in remarks):
            remarks.append(StoredRemark("excused", each.rule, cards, indexes, message, hit.from_targets))
    findings.sort(key=lambda finding: finding.level != "illegal")
    return findings, remarks


def _capitals(clue: Clue, typed: str) -> dict[str, str]:
    """How the clue's words were typed. A lone ordinary word has a capital only for coming first."""
    if len(clue.words) == 1 and clue.words[0].standing == "common" and clue.words[0].symbol is None:
        return {}
    return {part.lower(): part for part in PART.findall(tidy(typed).replace(ACUTE, "")) if not part.islower()}
