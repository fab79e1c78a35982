"""Compiles the English lexicon from WordNet, CMUdict, wordfreq and the tables in `tables/`."""


def build() -> None:
    # Imported here so that the WordNet reader can be used without the rest.
    from lexicon.english.files import write_all

    write_all()
