"""Compiles `stress.marisa`: for each form (ё as е), a mark for every stress that it can have.

A digit is the stressed syllable from 0. A letter from `a` is the same for a stressed ё. `!` says that
a final -ого or -его is an ending, and sounds with в.
"""

from lexicon.output import write_table
from lexicon.sources import member, unpickle
from validator.languages.data import DATA
from validator.languages.russian.morphology import spelling
from validator.languages.russian.phonetics import VOWELS

MOST_SYLLABLES = 10


def build() -> None:
    marks: dict[str, set[str]] = {}
    for readings in unpickle(member("tsnorm", "wordforms.dat")).values():
        for reading in readings:
            form = reading["word_form"].lower()
            vowels = [at for at, letter in enumerate(form) if letter in VOWELS]
            stressed = [at for at in reading["stress_pos"] if at in vowels[:MOST_SYLLABLES]]
            if not stressed or " " in form:
                continue
            syllable = vowels.index(stressed[-1])
            found = marks.setdefault(spelling(form), set())
            found.add(chr(ord("a") + syllable) if form[stressed[-1]] == "ё" else str(syllable))
            if form.endswith(("ого", "его", "егося")) and reading["lemma"].lower() != form:
                found.add("!")
    write_table(
        DATA / "ru" / "stress.marisa", {form: "".join(sorted(found)) for form, found in marks.items()}
    )
