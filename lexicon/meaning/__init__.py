"""Compiles the tables of links by meaning and of word senses."""
