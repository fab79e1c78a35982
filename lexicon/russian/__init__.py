"""The Russian lexicon."""
