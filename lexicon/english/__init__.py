"""Compiles the English lexicon."""
