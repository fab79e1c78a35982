"""Finds the words that only happen to be spelled like a family's root."""

from lexicon.russian.roots.claims import Claims, Members
from lexicon.russian.roots.corpus import Corpus
from lexicon.russian.roots.senses import Use

RELATED = 0.3
RELATED_NAME = 0.45
WITNESSES = 30
GRAMMAR = ("PREP", "CONJ", "PRCL", "NPRO", "INTJ")


def part(members: Members, claims: Claims) -> None:
    """A name or a second bare noun («бора» beside «бор») stays only if something ties it to the rest."""
    corpus = claims.corpus
    for uses in claims.uses.values():
        for use in uses:
            if use not in claims.listed and _is_particle(use.word, corpus):
                members[use] = {f"{use.word}.": True}
        common = [use for use in uses if not corpus.is_name(use.word)]
        nouns = [use for use in common if _bare_noun(use, claims)]
        for use in [*nouns[1:], *(use for use in uses if corpus.is_name(use.word))]:
            if use in claims.listed or not common or _is_particle(use.word, corpus):
                continue
            kin = [other.word for other in common if other != use and members[other].keys() & members[use]]
            name = corpus.is_name(use.word)
            closest = max((corpus.similarity(use.word, word) or 0 for word in kin[:WITNESSES]), default=0)
            if closest >= (RELATED_NAME if name else RELATED):
                continue
            if not any(corpus.linked(use.word, word) for word in kin):
                doubts = {} if name or use.word in corpus.vectors else dict.fromkeys(members[use], False)
                members[use] = doubts | {f"{use.word}.": True}


def _is_particle(word: str, corpus: Corpus) -> bool:
    """«Да» is no form of «дать», nor «мы» of «мыть»."""
    return len(word) < 3 or (len(word) == 3 and corpus.kinds.get(word) in GRAMMAR)


def _bare_noun(use: Use, claims: Claims) -> bool:
    rest = use.word.removeprefix(claims.spelling(use))
    return claims.corpus.kinds.get(use.word) == "NOUN" and rest in ("", "ь", "а", "я", "о", "е", "и", "ы")
