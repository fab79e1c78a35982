"""Importing a module of this package declares its routes."""

from clue_api.routes import catalog, checks, games, presets, service, words

__all__ = ["catalog", "checks", "games", "presets", "service", "words"]
