from collections.abc import Iterator

from clue_rules.board import Board, Card, Clue, names_card
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text
from clue_rules.ties import Tie
from clue_rules.words import Lexicon, Root

SURE = Text(
    "«{clue}» и {cards} — однокоренные: {clue_cut} и {card_cut}, корень «{root}».",
    "“{clue}” and {cards} share the root “{root}”: {clue_cut} and {card_cut}.",
)
UNSURE = Text(
    "Возможно, «{clue}» и {cards} — однокоренные: {clue_cut} и {card_cut}.",
    "“{clue}” and {cards} may share a root: {clue_cut} and {card_cut}.",
)


def check(clue: Clue, board: Board, _options: Options) -> Iterator[Hit]:
    hits: dict[int, Hit] = {}
    for word in clue.words:
        for root in word.roots:
            for card, _, other in board.by_family.get(root.family, ()):
                earlier = hits.get(card.index)
                better = earlier is None or (root.sure and other.sure and not earlier.sure)
                if better and not names_card(clue, card):
                    hits[card.index] = _hit(card, root, other)
    return iter(hits.values())


def _hit(card: Card, mine: Root, theirs: Root) -> Hit:
    sure = mine.sure and theirs.sure
    evidence = {
        "root": theirs.morphemes[theirs.index],
        "clue_cut": _cut(mine),
        "card_cut": _cut(theirs),
    }
    return Hit(SURE if sure else UNSURE, [card], evidence, sure)


def _cut(root: Root) -> str:
    """The word in morphemes, with the shared root in brackets: под-[вод]-н-ый."""
    return "-".join(f"[{part}]" if at == root.index else part for at, part in enumerate(root.morphemes))


def _families(clue: Clue, _lexicon: Lexicon) -> list[str]:
    return [root.family for word in clue.words for root in word.roots]


RULE = Rule(
    id="shared-root",
    title=Text("Однокоренное слово", "A shared root"),
    summary=Text(
        "Нельзя называть слово, однокоренное с открытой карточкой.",
        "A clue may not share a root with an open card, or be part of a compound on one.",
    ),
    ours="Kinship is today's school sense, not etymology. Thin evidence is doubtful.",
    check=check,
    options=Options,
    ties=[Tie(_families, lambda board, _: board.by_family)],
    needs_lexicon=True,
    examples=[
        Example("морской, один", "МОРЕ, ЛУНА", "illegal", names="МОРЕ"),
        Example("морковь, один", "МОРЕ, ЛУНА", "legal"),
        Example("подводный, один", "ВОДА, ЛУНА", "illegal", names="ВОДА"),
        Example("водитель, один", "ВОДА, ЛУНА", "legal"),
        Example("snowshoe, 1", "HORSESHOE, MOON", "illegal", names="HORSESHOE"),
        Example("carpet, 1", "CAR, MOON", "legal"),
    ],
)
