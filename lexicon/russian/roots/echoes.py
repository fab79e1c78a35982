"""Raises a doubt where a word is defined by another whose root it holds: «мясницкий», «мясник»."""

from clue_rules.words import Root
from lexicon.russian.roots.corpus import Corpus
from lexicon.russian.roots.spellings import alternants
from validator.languages.russian.entries import is_listed

SHORTEST_ROOT = 4
RELATED = 0.15


def add_echoes(roots: dict[str, list[Root]], corpus: Corpus) -> None:
    """Only sure roots are echoed and only doubts are added, so that echoes never chain."""
    for word in sorted(roots.keys() & corpus.mentions.keys()):
        for other in sorted(corpus.mentions[word] & roots.keys()):
            own = roots[word]
            if not {root.family for root in own}.isdisjoint(root.family for root in roots[other]):
                continue
            sure = [root for root in roots[other] if root.sure]
            if len(sure) == 1 and (place := _place(own[0].morphemes, sure[0])) is not None:
                index = min((root.index for root in own), key=lambda index: (abs(index - place), index))
                is_settled = any(root.index == place and is_listed(root.family) for root in own)
                similarity = corpus.similarity(word, other)
                if not is_settled and (similarity is None or similarity >= RELATED):
                    roots[word] = [*own, Root(sure[0].family, own[0].morphemes, index, False)]


def _place(morphemes: tuple[str, ...], root: Root) -> int | None:
    """The morpheme in which the root's spelling starts."""
    word = "".join(morphemes)
    for spelling in sorted(alternants(root.morphemes[root.index].rstrip("ьй"))):
        if len(spelling) >= SHORTEST_ROOT and spelling in word:
            return sum(
                len("".join(morphemes[:end])) <= word.find(spelling) for end in range(1, len(morphemes))
            )
    return None
