"""Gives every root of every word its family, by its spelling and by the table."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from lexicon.russian.roots.corpus import Corpus
from lexicon.russian.roots.cuts import Cut
from lexicon.russian.roots.senses import Use, share_out
from lexicon.russian.roots.spellings import alternate
from lexicon.russian.roots.table import Family
from validator.languages.russian.entries import unlisted

# For each use, its families and whether each is sure.
Members = dict[Use, dict[str, bool]]
ANCHORS = 60


class Claims:
    def __init__(self, table: Sequence[Family], cuts: Mapping[str, Cut], corpus: Corpus) -> None:
        self.cuts, self.corpus = cuts, corpus
        self.uses: dict[str, list[Use]] = defaultdict(list)
        for word in sorted(cuts, key=corpus.rank):
            for place in cuts[word].roots:
                self.uses[cuts[word].spelling(place)].append(Use(word, place))
        self.owners: dict[str, list[str]] = defaultdict(list)
        self.listed: dict[Use, list[str]] = defaultdict(list)
        self.closed = {family.name for family in table if family.is_closed}
        matched: dict[Use, tuple[int, str]] = {}
        for family in table:
            owned = [self.spelling(self.use(family.name, family))] if family.owns_root else []
            for spelling in dict.fromkeys(owned + family.spellings):
                self.owners[spelling].append(family.name)
            uses = [self.use(word, family) for word in dict.fromkeys(family.words)]
            for use in uses:
                self.listed[use].append(family.name)
            for spelling in {*family.spellings, *map(self.spelling, uses)}:
                for pattern in family.patterns:
                    for use in self.uses[spelling]:
                        if self._matches(use, pattern):
                            matched[use] = max(matched.get(use, (0, "")), (len(pattern), family.name))
        for use, (_, name) in matched.items():
            self.listed.setdefault(use, [name])
        for spelling, uses in self.uses.items():
            if uses and spelling not in self.owners:
                names = (self.listed.get(use, []) for use in uses)
                self.owners[spelling] = next((each for each in names if self.closed.isdisjoint(each)), [])

    def spelling(self, use: Use) -> str:
        return self.cuts[use.word].spelling(use.place)

    def use(self, word: str, family: Family) -> Use:
        """The root that a line means: in a compound, the one spelled most like the rest of the line."""
        cut = self.cuts[word]
        if len(cut.roots) == 1:
            return Use(word, cut.roots[0])
        others = [self.cuts[other] for other in family.words + family.arguable_kin if other != word]
        known = family.spellings + [other.spelling(place) for other in others for place in other.roots]

        def likeness(place: int) -> tuple[int, bool, bool]:
            own = cut.spelling(place)
            return known.count(own), any(alternate(own, other) for other in known), own[:3] == family.name[:3]

        return Use(word, max(cut.roots, key=likeness))

    def _matches(self, use: Use, pattern: str) -> bool:
        """«водо*» speaks of a word's first root, «*вод» of its last."""
        roots = self.cuts[use.word].roots
        return use.place == roots[-pattern.startswith("*")] and fnmatchcase(use.word, pattern)

    def members(self) -> Members:
        members: Members = {use: dict.fromkeys(names, True) for use, names in self.listed.items()}
        contested = []
        for spelling, uses in sorted(self.uses.items()):
            owners = self.owners.get(spelling) or [unlisted(spelling)]
            guests = {name for use in uses for name in self.listed.get(use, ())} - self.closed
            if len(guests.union(owners)) > 1:
                contested.append((uses, owners))
            else:
                members |= {use: {owners[0]: True} for use in uses if use not in self.listed}
        anchors = defaultdict(list)
        for use in sorted(members, key=lambda use: (self.corpus.rank(use.word), use.place)):
            if len(members[use]) == 1:
                anchors[next(iter(members[use]))].append(use)
        for uses, owners in contested:
            members |= self._contest(uses, owners, anchors)
        return members

    def _contest(self, uses: list[Use], owners: list[str], anchors: Mapping[str, list[Use]]) -> Members:
        waiting = [use for use in uses if use not in self.listed]
        settled = {(use, self.listed[use][0]) for use in uses if len(self.listed.get(use, ())) == 1}
        settled = {(use, name) for use, name in settled if name not in self.closed}
        for name in {*owners, *(name for _, name in settled)}:
            settled |= {(use, name) for use in anchors.get(name, [])[:ANCHORS]}
        if not waiting:
            return {}
        if owners[0].endswith("-"):
            settled.add((waiting[0], owners[0]))
        found = share_out(waiting, sorted(settled), owners, self.cuts, self.corpus)
        return {use: dict.fromkeys(names, len(names) == 1) for use, names in found.items()}
