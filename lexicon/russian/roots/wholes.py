"""Ties a word to the whole word that the dictionaries did not see in it: «госдума», «ташкентский»."""

from collections.abc import Collection

from clue_rules.words import Root
from lexicon.russian.roots.compounds import FAMILIAR
from lexicon.russian.roots.corpus import Corpus

# Clipped words and borrowed openings, which join a whole word without a linking vowel.
STUMPS = (
    *("агит", "веб", "видео", "воен", "гос", "дип", "евро", "кибер", "контр", "мед", "мос", "нац", "обл"),
    *("парт", "полит", "проф", "рай", "рос", "сельхоз", "соц", "спец", "спорт", "строй", "судмед", "тех"),
    *("фин", "хим", "эрц", "юр"),
)
SHORTEST = 4
RELATED = 0.25


def tie_wholes(roots: dict[str, list[Root]], listed: Collection[str], corpus: Corpus) -> None:
    """Spelling only proposes the word inside, and close vectors must bear it out."""
    for word in sorted(roots.keys() - listed):
        own = [root for root in roots[word] if root.index == roots[word][0].index]
        if head := _head(word, roots, corpus):
            morphemes = (word.removesuffix(head), *roots[head][0].morphemes)
            gained = [Root(root.family, morphemes, root.index + 1, root.sure) for root in roots[head]]
        elif name := _name(word, roots, corpus):
            morphemes = (word.removesuffix("ский"), "ск", "ий")
            gained = [Root(root.family, morphemes, 0, root.sure) for root in roots[name]]
        else:
            continue
        if {root.family for root in gained}.isdisjoint(root.family for root in roots[word]):
            roots[word] = [*(Root(root.family, morphemes, 0, root.sure) for root in own), *gained]


def _head(word: str, roots: Collection[str], corpus: Corpus) -> str | None:
    heads = (word.removeprefix(stump) for stump in STUMPS if word.startswith(stump))
    for head in heads:
        is_familiar = corpus.frequency.get(head, 0) > FAMILIAR and corpus.kinds.get(head) == "NOUN"
        if len(head) >= SHORTEST and head in roots and is_familiar and _is_related(word, head, corpus):
            return head
    return None


def _name(word: str, roots: Collection[str], corpus: Corpus) -> str | None:
    stem = word.removesuffix("ский")
    if stem == word or len(stem) < SHORTEST:
        return None
    names = (name for name in (stem, *(stem + end for end in "оаья")) if name in roots)
    return next((name for name in names if corpus.is_name(name) and _is_related(word, name, corpus)), None)


def _is_related(word: str, other: str, corpus: Corpus) -> bool:
    return (corpus.similarity(word, other) or 0) >= RELATED
