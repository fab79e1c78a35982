from lexicon.russian.wiktionary import Sense

SENSE = Sense(
    1,
    "ёж",
    "{{зоол.|ru}} небольшой [[зверь|зверёк]] с [[игла|иглами]]",
    ("|Под кустом сидел {{выдел|ёж}}.|Автор|Книга}}",),
)


def test_a_definition_reads_as_shown_or_by_its_links():
    assert SENSE.definition.split()[-3:] == ["зверёк", "с", "иглами"]
    assert SENSE.linked_definition.split()[-3:] == ["зверь", "с", "игла"]


def test_labels_and_examples_lose_their_markup():
    assert SENSE.labels == ["зоол"]
    assert SENSE.examples == ["Под кустом сидел ёж."]
