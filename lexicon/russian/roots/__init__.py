"""Compiles every Russian headword to its root families. docs/roots.md explains the method."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from clue_rules.words import Root
from lexicon.output import write_table
from lexicon.russian.roots import corpus, cuts, merges, newcomers, patterns, pieces, strangers, table
from lexicon.russian.roots.claims import Claims, Members
from lexicon.russian.roots.corpus import Corpus
from lexicon.russian.roots.cuts import Cut
from lexicon.russian.roots.recut import recut
from lexicon.russian.roots.table import Family
from validator.languages.data import DATA
from validator.languages.russian.entries import pack


def build() -> None:
    evidence, families, corrections = corpus.load(), table.load(), cuts.corrections()
    second_cuts = cuts.wiktionary() | corrections
    all_cuts = second_cuts | cuts.slovorez() | corrections
    listed = {word for family in families for word in family.words + family.arguable_words}
    words = headwords(evidence) | listed | all_cuts.keys()
    bases = patterns.find_bases(words, evidence)
    for word, base in bases.items():
        evidence.mentions.setdefault(word, set()).add(base.word)
    heirs = bases.keys() - all_cuts.keys() - listed
    all_cuts |= newcomers.cut_all(words - heirs - all_cuts.keys(), all_cuts, evidence)
    roots = compile_roots(families, all_cuts, second_cuts, evidence)
    patterns.hand_down(roots, {word: base for word, base in bases.items() if word not in listed})
    patterns.doubt_surnames(roots, evidence)
    write(roots, evidence)


def headwords(evidence: Corpus) -> set[str]:
    words = {word for word in evidence.kinds if word in evidence.frequency or not evidence.is_name(word)}
    return words | evidence.mentions.keys() & evidence.frequency.keys()


def compile_roots(
    families: Sequence[Family], all_cuts: Mapping[str, Cut], second_cuts: Mapping[str, Cut], evidence: Corpus
) -> dict[str, list[Root]]:
    claims = Claims(families, all_cuts, evidence)
    members = claims.members()
    strangers.part(members, claims)
    members = merges.merge(members, claims, second_cuts)
    _add_doubts(members, families, claims)
    words: dict[str, list[Root]] = defaultdict(list)
    for use, found in sorted(members.items()):
        morphemes = all_cuts[use.word].morphemes
        words[use.word] += [Root(name, morphemes, use.place, sure) for name, sure in sorted(found.items())]
    return recut(words)


def _add_doubts(members: Members, families: Sequence[Family], claims: Claims) -> None:
    arguable = {
        family.name: [
            name
            for word in family.arguable_kin
            for name, sure in members[claims.use(word, family)].items()
            if sure
        ]
        for family in families
    }
    for use, found in members.items():
        members[use] = {other: False for name in found for other in arguable.get(name, ())} | found
    for family in families:
        for word in family.arguable_words:
            members[claims.use(word, family)][family.name] = False


def write(words: Mapping[str, list[Root]], evidence: Corpus) -> None:
    entries = {
        word: pack(roots[0].morphemes, ((root.index, root.family, root.sure) for root in roots))
        for word, roots in words.items()
    }
    write_table(DATA / "ru" / "roots.marisa", entries)
    models = {word: roots for word, roots in words.items() if evidence.kinds.get(word) != "name"}
    write_table(DATA / "ru" / "roots-pieces.marisa", pieces.collect(models))
