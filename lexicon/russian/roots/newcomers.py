"""Cuts the headwords that neither morpheme dictionary has."""

from collections import defaultdict
from collections.abc import Iterable

from clue_rules.words import Root
from lexicon.russian.roots import pieces
from lexicon.russian.roots.corpus import Corpus
from lexicon.russian.roots.cuts import Cut, bare
from validator.languages.russian.guess import STEM, SURE_MARGIN, Guesser

RELATED = 0.3
RELATED_NAME = 0.5
NEW_STEM_COST = 100
WITNESSES = 40


def cut_all(words: Iterable[str], cuts: dict[str, Cut], corpus: Corpus) -> dict[str, Cut]:
    """Shorter words go first, so that «хакер» is a known root by the time of «хакерский»."""
    known = pieces.collect(
        {word: [Root(cut.spelling(i), cut.morphemes, i) for i in cut.roots] for word, cut in cuts.items()}
    )
    guesser = Guesser(known.get)
    holders = defaultdict(list)
    for word in sorted(cuts, key=corpus.rank):
        for index in cuts[word].roots:
            holders[cuts[word].spelling(index)].append(word)

    def borne_out(word: str, spelling: str, margin: int) -> bool:
        if any(corpus.linked(word, other) for other in holders[spelling]):
            return True
        scores = [corpus.similarity(word, other) for other in holders[spelling][:WITNESSES]]
        closest = max((score for score in scores if score is not None), default=None)
        if corpus.is_name(word):
            return len(spelling) > 3 and margin > 0 and (closest or 0) >= RELATED_NAME
        if closest is None:
            return margin >= SURE_MARGIN
        if margin >= 3 * SURE_MARGIN and len(word) > 7:
            return True
        return closest >= RELATED + (0.15 if margin < 0 else 0) + (0.1 if len(spelling) < 4 else 0)

    found = {}
    for word in sorted(words, key=lambda word: (len(word), word)):
        margin, roots, new_root = guesser.guess(word)
        cut = Cut(roots[0].morphemes, tuple(sorted({root.index for root in roots}))) if roots else None
        if cut is None or not any(borne_out(word, cut.spelling(i), margin) for i in cut.roots):
            whole = corpus.is_name(word) or corpus.kinds.get(word, "NOUN") == "NOUN" or len(new_root[0]) < 4
            cut = bare(word) if whole else Cut(new_root, (0,))
            if corpus.kinds.get(word) != "name":
                stem = pieces.entry(NEW_STEM_COST, cut.morphemes[:1], [(0, cut.spelling(0), True)])
                known.setdefault(STEM + cut.spelling(0), stem)
                holders[cut.spelling(0)].append(word)
        found[word] = cut
    return found
