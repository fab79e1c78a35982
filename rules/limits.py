"""Limits on what is read, all well above real use. `docs/operating.md` lists them."""

BODY_BYTES = 4 * 1024 * 1024
FILE_BYTES = 1024 * 1024
NESTING = 16
CLUE_LENGTH = 200
CARD_LENGTH = 60
CARDS = 100
BATCH = 50_000
PREVIOUS_CLUES = 1000
WORD_LIST = 1000
DECK = 5000
PRESET_DEPTH = 8
MOVES = 2000
