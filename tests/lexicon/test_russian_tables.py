from lexicon.russian.roots import table
from validator.languages.data import DATA
from validator.languages.russian.morphology import Morphology
from validator.languages.russian.roots import Roots


def test_the_compiled_lexicon_follows_the_table():
    roots = Roots(DATA / "ru", Morphology())
    strays = [
        (family.name, word)
        for family in table.load()
        for word in family.words + family.arguable_words
        if family.name not in {root.family for root in roots.find(word, (word,))}
    ]
    assert strays == []
