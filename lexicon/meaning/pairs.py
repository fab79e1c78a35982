"""Lists the pairs of words that a dictionary or our own tables tie directly."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from lexicon.meaning.entries import Entry
from lexicon.meaning.labels import Labels
from validator.languages.relatedness import LABELLED, LISTED

# A word in more definitions than this («часть», "small") is the dictionary's own idiom.
MOST_DEFINITIONS = 1000


def listed_pairs(entries: Sequence[Entry], labels: Labels) -> Iterator[tuple[str, str, int]]:
    uses = Counter(word for entry in entries for word in entry.definition)
    for entry in entries:
        telling = (word for word in entry.definition if uses[word] <= MOST_DEFINITIONS)
        yield from ((entry.word, other, LISTED) for other in (*telling, *entry.relatives, *entry.categories))
        if len(parts := entry.word.split()) == 2:
            yield parts[0], parts[1], LISTED
    for heads, members in labels.groups():
        yield from ((*pair, LABELLED) for pair in (*product(heads, members), *combinations(heads, 2)))
    for theme in labels.themes:
        yield from ((*pair, LISTED) for pair in combinations(theme.members, 2))
