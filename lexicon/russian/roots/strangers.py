"""Finds the words that only happen to be spelled like a family's root."""

from lexicon.russian.roots.claims import Claims, Members
from lexicon.russian.roots.senses import Use

RELATED = 0.3
RELATED_NAME = 0.45
WITNESSES = 30


def part(members: Members, claims: Claims) -> None:
    """A name or a second bare noun («бора» beside «бор») stays only if something ties it to the rest."""
    corpus = claims.corpus
    for uses in claims.uses.values():
        common = [use for use in uses if not corpus.is_name(use.word)]
        nouns = [use for use in common if _bare_noun(use, claims)]
        for use in [*nouns[1:], *(use for use in uses if corpus.is_name(use.word))]:
            if use in claims.listed or not common:
                continue
            kin = [other.word for other in common if other != use and members[other].keys() & members[use]]
            name = corpus.is_name(use.word)
            closest = max((corpus.similarity(use.word, word) or 0 for word in kin[:WITNESSES]), default=0)
            if closest >= (RELATED_NAME if name else RELATED):
                continue
            if not any(corpus.linked(use.word, word) for word in kin):
                doubts = {} if name or use.word in corpus.vectors else dict.fromkeys(members[use], False)
                members[use] = doubts | {f"{use.word}.": True}


def _bare_noun(use: Use, claims: Claims) -> bool:
    rest = use.word.removeprefix(claims.spelling(use))
    return claims.corpus.kinds.get(use.word) == "NOUN" and rest in ("", "ь", "а", "я", "о", "е", "и", "ы")
