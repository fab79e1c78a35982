"""Help with getting cards in."""

from clue_api.routes.call import Call, Reply, reply
from clue_api.routes.route import Route
from validator.service.boards import (
    BoardText,
    Completions,
    DeckText,
    DraftBoard,
    DraftDeck,
    Languages,
    Prefix,
    complete,
    draft_board,
    draft_deck,
    list_languages,
)


@Route("GET", "/api/v1/words", Completions, query=Prefix, example={"prefix": "oc"})
def complete_word(call: Call) -> Reply:
    """Complete a word from two letters on, frequent nouns first."""
    return reply(complete(call.query(Prefix)))


@Route("POST", "/api/v1/board", DraftBoard, BoardText, example={"text": "moon, ice cream, pengwin, moon"})
def read_board(call: Call) -> Reply:
    """Split typed, pasted or dictated text into cards, and mark the repeated and the misspelled."""
    return reply(draft_board(call.body(BoardText)))


@Route("POST", "/api/v1/deck", DraftDeck, DeckText, example={"text": "1. море\n2. баба яга\n3. карова"})
def read_deck(call: Call) -> Reply:
    """Split a deck or a list of words, as plain text, CSV, JSON or YAML, and mark it as a board is marked."""
    return reply(draft_deck(call.body(DeckText)))


@Route("GET", "/api/v1/languages", Languages, any_origin=True)
def languages(call: Call) -> Reply:
    """List the languages that we have a dictionary of, and the rules that each cannot apply."""
    return reply(list_languages())
