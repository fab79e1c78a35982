from collections.abc import Iterator
from typing import Annotated

from clue_rules.board import Board, Clue
from clue_rules.intent import link
from clue_rules.rule import Example, Hit, Options, Rule
from clue_rules.text import Text
from clue_rules.words import NAMES, Link

# The more people bear a name, the closer its link must be.
TOO_FAR = {
    "name": (Link.NONE,),
    "first-name": (Link.NONE, Link.WEAK),
    "pet-name": (Link.NONE, Link.WEAK, Link.UNKNOWN),
}
NO_NAMES = Text(
    "«{clue}» — имя, а за этим столом имена запрещены.", "“{clue}” is a name, and this table allows no names."
)
PRIVATE = Text(
    "«{clue}» — похоже на имя, которое что-то значит только для этой компании.",
    "“{clue}” looks like a name that means something only to this table.",
)
UNLINKED = Text(
    "«{clue}» — имя, и общеизвестной связи с {cards} у него не видно.",
    "“{clue}” is a name with no well-known link to {cards}.",
)


class ProperName(Options, frozen=True):
    famous: Annotated[bool, Text("Разрешить известные имена", "Allow famous names")] = True


def check(clue: Clue, board: Board, options: ProperName) -> Iterator[Hit]:
    word = clue.word
    if word is None or word.standing not in NAMES:
        return
    if not options.famous:
        yield Hit(NO_NAMES)
    elif clue.targets:
        if cards := [card for card in clue.targets if link(word, card, board) in TOO_FAR[word.standing]]:
            yield Hit(UNLINKED, cards, sure=False, from_targets=True)
    elif word.standing == "pet-name":
        yield Hit(PRIVATE, sure=False)


RULE = Rule(
    id="proper-name",
    title=Text("Имя для своих", "A private name"),
    summary=Text(
        "Имя годится, если его знают все, а не только эта компания.",
        "A name passes if everyone knows it, not just this table.",
    ),
    ours="Without targets only the familiar form of a first name is questioned.",
    check=check,
    options=ProperName,
    ties=[],
    needs_lexicon=True,
    examples=[
        Example(
            "Ваня, один", "ИСКУССТВО, ЛУНА", "doubtful", targets="ИСКУССТВО", names="ИСКУССТВО", secret=True
        ),
        Example("Леонардо, один", "ИСКУССТВО, ЛУНА", "legal", targets="ИСКУССТВО"),
        Example(
            "Сергей, один", "ИСКУССТВО, ЛУНА", "doubtful", targets="ИСКУССТВО", names="ИСКУССТВО", secret=True
        ),
        Example("Леонардо, один", "ИСКУССТВО, ЛУНА", "illegal", options={"famous": False}),
        Example("Timmy, 1", "ART, MOON", "doubtful", targets="ART", names="ART", secret=True),
        Example("Picasso, 1", "ART, MOON", "legal", targets="ART"),
    ],
)
