"""Text to clues, cards, decks and presets. Every way into the referee reads through this package."""
