"""Compiles public dictionaries into the files under `validator/data`. Not shipped."""
