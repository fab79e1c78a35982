"""Help with getting cards in."""

from clue_api.routes.call import Call, Reply, reply
from clue_api.routes.route import Route
from validator.service.boards import BoardText, Completions, DraftBoard, Prefix, complete, draft_board


@Route("GET", "/api/v1/words", Completions, query=Prefix)
def complete_word(call: Call) -> Reply:
    """Complete a word from two letters on, frequent nouns first."""
    return reply(complete(call.query(Prefix)))


@Route("POST", "/api/v1/board", DraftBoard, BoardText, example={"text": "море, баба яга, карова, море"})
def read_board(call: Call) -> Reply:
    """Split typed, pasted or dictated text into cards, and mark the repeated and the misspelled."""
    return reply(draft_board(call.body(BoardText)))
