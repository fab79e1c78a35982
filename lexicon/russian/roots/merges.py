"""Joins the spellings that the table leaves open to the families that the evidence points at."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from lexicon.russian.roots import spellings
from lexicon.russian.roots.claims import Claims, Members
from lexicon.russian.roots.cuts import Cut
from lexicon.russian.roots.senses import Use

ALIKE = 0.4
FAINTLY_ALIKE = 0.3
DOUBT = 0.5
# The similarity that joins two spellings, by the length of the shorter: long ones rarely match by chance.
ENOUGH = (1, 1, 1, 0.5, 0.42, 0.35, 0.3)
WITNESSES = 4


def merge(members: Members, claims: Claims, second_cuts: Mapping[str, Cut]) -> Members:
    """Two families of the table are never joined, nor tied by a doubt, and nothing joins a closed one."""
    leaders: dict[str, str] = {}

    def leader(name: str) -> str:
        while name in leaders:
            name = leaders[name]
        return name

    doubts = set()
    for weight, use, other in sorted(_ties(claims, second_cuts), reverse=True):
        if not all(list(members[each].values()) == [True] for each in (use, other)):
            continue
        own, theirs = (leader(next(iter(members[each]))) for each in (use, other))
        if own in claims.closed or theirs in claims.closed:
            continue
        if weight < 1:
            if use in claims.uses[claims.spelling(use)][:WITNESSES]:
                doubts.add((own, theirs))
        elif own != theirs and own.endswith("-"):
            leaders[own] = theirs
        elif own != theirs and theirs.endswith("-"):
            leaders[theirs] = own
    arguable = defaultdict(list)
    for own, theirs in sorted(doubts):
        if leader(own).endswith("-") and leader(own) != leader(theirs):
            arguable[own].append(leader(theirs))
    merged: Members = {}
    for use, families in members.items():
        merged[use] = {other: False for name in families for other in arguable.get(name, ())}
        merged[use] |= {leader(name): sure for name, sure in families.items()}
    return merged


def _ties(claims: Claims, second_cuts: Mapping[str, Cut]) -> Iterator[tuple[float, Use, Use]]:
    """Pairs of uses, the longer root first. A weight of 1 or more is sure."""
    for first, second in _candidates(claims, second_cuts):
        use, other = sorted((first, second), key=lambda each: (-len(claims.spelling(each)), each))
        if weight := _weight(use, other, claims, second_cuts):
            yield weight, use, other


def _candidates(claims: Claims, second_cuts: Mapping[str, Cut]) -> set[tuple[Use, Use]]:
    pairs = set()
    simple = {
        spelling: [use for use in uses if len(claims.cuts[use.word].roots) == 1] or uses
        for spelling, uses in claims.uses.items()
    }
    for spelling, uses in simple.items():
        near = {*spellings.alternants(spelling), *(spelling[:end] for end in range(4, len(spelling)))}
        for use in uses[:WITNESSES]:
            if cut := second_cuts.get(use.word):
                near |= {cut.spelling(place) for place in cut.roots}
        for other in near - {spelling}:
            pairs |= {(a, b) for a in uses[:WITNESSES] for b in simple.get(other, [])[:WITNESSES]}
        for use in uses:
            for word in claims.corpus.mentions.get(use.word, set()) & claims.cuts.keys():
                cut = claims.cuts[word]
                other = cut.spelling(cut.roots[0])
                if len(cut.roots) == 1 and other != spelling and _overlap(spelling, other):
                    pairs.add((use, Use(word, cut.roots[0])))
    return pairs


def _overlap(first: str, second: str) -> bool:
    return first[0] == second[:1] or first[:2] in second or second[:2] in first


def _weight(use: Use, other: Use, claims: Claims, second_cuts: Mapping[str, Cut]) -> float:
    corpus, longer, shorter = claims.corpus, claims.spelling(use), claims.spelling(other)
    if "name" in (corpus.kinds.get(use.word), corpus.kinds.get(other.word)) or len(shorter) < 3:
        return 0
    linked = corpus.linked(use.word, other.word)
    if not linked and corpus.is_name(use.word) and corpus.is_name(other.word):
        return 0
    similarity = max(0, corpus.similarity(use.word, other.word) or 0)
    cut = second_cuts.get(use.word)
    seconded = cut is not None and shorter in map(cut.spelling, cut.roots)
    if spellings.alternate(longer, shorter) or spellings.extends(longer, shorter):
        if linked and (seconded or len(shorter) > 3 or similarity >= ALIKE):
            return 2 + similarity
        if seconded or longer.startswith(shorter[:-1]):
            length = len(shorter) + seconded + (longer in (f"{shorter}й", f"{shorter}и"))
            if similarity >= ENOUGH[min(length, len(ENOUGH)) - 1]:
                return 1 + similarity
            unmeasured = corpus.similarity(use.word, other.word) is None
            if unmeasured and length > 5 and longer.startswith(shorter) and len(longer) - len(shorter) < 3:
                return 1
        return DOUBT * (linked + seconded + (similarity >= FAINTLY_ALIKE) >= 2)
    if spellings.begin_alike(longer, shorter) and linked and similarity >= ALIKE:
        return 1 + similarity
    if seconded or spellings.prefixed(longer, shorter):
        return DOUBT * (linked + seconded + (similarity >= ALIKE) >= 2)
    return 0
