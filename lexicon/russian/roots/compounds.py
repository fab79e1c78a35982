"""Gives a compound the roots of the whole word that it ends with: «кинохроника», «фотоискусство»."""

from collections import Counter
from collections.abc import Collection, Iterator

from clue_rules.words import Root
from lexicon.russian.roots.corpus import Corpus
from validator.languages.russian.branches import CLEAR
from validator.languages.russian.entries import is_listed

SHORTEST_HEAD = 5
FAMILIAR = 300  # uses per billion words
RAREST_OPENING = 5  # compounds that start so


def follow_heads(roots: dict[str, list[Root]], listed: Collection[str], corpus: Corpus) -> None:
    openings = Counter(opening for found in roots.values() if (opening := _opening(found)))
    usual = CLEAR.union(opening for opening, count in openings.items() if count >= RAREST_OPENING)
    for word in sorted(roots, key=lambda word: (len(word), word)):
        if word in listed or corpus.is_name(word):
            continue
        for at in range(2, len(word) - SHORTEST_HEAD + 1):
            head = word[at:]
            is_familiar = corpus.frequency.get(head, 0) > FAMILIAR and not corpus.is_name(head)
            if word[:at] in usual and head in roots and is_familiar:
                if joined := list(_joined(roots[word], at, roots[head])):
                    roots[word] = joined
                break


def _opening(roots: list[Root]) -> str:
    """What stands before a compound's second root: «кино», «водо»."""
    places = sorted({root.index for root in roots})
    opening = "".join(roots[0].morphemes[: places[1]]) if len(places) > 1 else ""
    return opening if len(opening) > 3 and opening[-1] in "оеа" else ""


def _joined(own: list[Root], at: int, head: list[Root]) -> Iterator[Root]:
    """Nothing if the table has settled the last root, or a known root runs across the joint."""
    old = own[0].morphemes
    count = next(count for count in range(len(old) + 1) if len("".join(old[:count])) >= at)
    if any(root.sure and root.index >= count and is_listed(root.family) for root in own):
        return
    if len("".join(old[:count])) == at:
        morphemes = (*old[:count], *head[0].morphemes)
        yield from (Root(root.family, morphemes, root.index, root.sure) for root in own if root.index < count)
        yield from (Root(root.family, morphemes, root.index + count, root.sure) for root in head)
    elif count == 1 and own[0].index == 0 and len(old[0]) > at + 2 and not is_listed(own[0].family):
        # The word was taken for one unknown root, which its own derivatives share.
        morphemes = (old[0][:at], *head[0].morphemes)
        yield Root(own[0].family, morphemes, 0, own[0].sure)
        yield from (Root(root.family, morphemes, root.index + 1, False) for root in head)
