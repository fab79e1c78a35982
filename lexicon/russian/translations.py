"""Which cards an English word in Russian letters translates: «мун» is ЛУНА."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from lexicon.russian.frequency import Lemmas
from lexicon.russian.loans import SHORTEST, by_ear
from lexicon.sources import cmudict_rows
from validator.languages.russian.morphology import spelling, translation_key

# A Russian word is meant as itself, whatever it sounds like: «кот» is no coat, and «дог» is a settled loan.
# These are the Zipf frequencies from which a headword, and any form, counts as such.
OWN_HEADWORD = 3.0
OWN_FORM = 4.1
# Russian words that anyone hears as English when their card is on the table.
HEARD_AS_ENGLISH = "айс бич бук вест гейм кар кет кинг кис лав мани мен мун сан сити стар стрит тайм хаус шип"


def translations(table: Iterable[str], forms: Mapping[str, float], lemmas: Lemmas) -> dict[str, str]:
    """`table` has items such as `cat:кот,кошка`, and `forms` the Zipf frequency of dictionary words."""
    cards = dict(item.split(":") for item in table)
    own = {
        word for word, zipf in lemmas.zipf.items() if zipf >= OWN_HEADWORD and word in forms
    } - lemmas.names
    own |= {word for word, zipf in forms.items() if zipf >= OWN_FORM} - lemmas.names
    taken = {translation_key(spelling(word)) for word in own}
    taken -= set(map(translation_key, HEARD_AS_ENGLISH.split()))
    found: dict[str, set[str]] = defaultdict(set)
    for entry, *phones in cmudict_rows():
        if (word := entry.partition("(")[0]) in cards:
            for text in by_ear(phones):
                if len(text) >= SHORTEST and translation_key(text) not in taken:
                    found[translation_key(text)].update(cards[word].split(","))
    return {key: " ".join(sorted(words)) for key, words in found.items()}
