"""Judging many clues in one request, without holding up the others."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Raw, Struct, json
from werkzeug.wsgi import ClosingIterator

from clue_api.http.call import context
from clue_api.http.traffic import Traffic
from clue_api.routes.bodies import parse
from clue_api.routes.call import Call, Reply, reply
from clue_api.routes.checks import EXAMPLE_BOARD
from clue_api.routes.denied import Denied
from clue_api.routes.problems import Problem, bad_input
from clue_api.routes.route import Route
from clue_rules.text import Text
from validator import limits
from validator.errors import InputError
from validator.inputs import AimedClue, ClueText
from validator.service.checks import BoardRequest
from validator.verdict import Verdict

Item = TypeVar("Item")
CHUNK = 200
CLUES_A_TURN = 8
LARGE_BATCHES = 4
MOST_VALUES = 10 * limits.BATCH
_large_batches = threading.BoundedSemaphore(LARGE_BATCHES)
_chunk_turn = threading.Lock()
BUSY = Text(
    "Сервер уже обрабатывает предельное число больших пакетов: {most}.",
    "The server is at its limit of {most} large batches at once.",
)
TOO_MANY = Text(
    "В пакете не больше {clues} подсказок и {values} значений.",
    "A batch is limited to {clues} clues and {values} values in all.",
)


class Batch(BoardRequest, Generic[Item], kw_only=True):
    clues: Annotated[list[Item], Meta(max_length=limits.BATCH)]


class BatchCheck(Batch[ClueText | AimedClue], kw_only=True):
    """Many clues for one board."""


class BatchResults(Struct):
    """A verdict for each clue, in order, or `{"error": ...}` in the place of a bad one."""

    results: list[Verdict]


class ItemError(Struct):
    error: Problem


@Route(
    "POST",
    "/api/v1/check/batch",
    BatchResults,
    BatchCheck,
    errors=(429,),
    most_bytes=limits.BATCH_BYTES,
    any_origin=True,
    example={"clues": ["snowshoe, 1", {"clue": "luck", "targets": ["HORSESHOE"]}], "board": EXAMPLE_BOARD},
)
def check_batch(call: Call) -> Reply:
    """Judge many clues against one board."""
    data = call.data
    # Counted before decoding, which would hold every value in memory.
    if data.count(b",") > MOST_VALUES:
        raise InputError("clues", TOO_MANY.format(clues=limits.BATCH, values=MOST_VALUES))
    batch = parse(data, Batch[Raw])
    locale = call.locale
    judge = call.service.checks.against(batch, locale)

    def answer(index: int) -> Verdict | ItemError:
        try:
            item: str | AimedClue = parse(batch.clues[index], ClueText | AimedClue)  # type: ignore[arg-type]
            return judge(AimedClue(item) if isinstance(item, str) else item)
        except InputError as error:
            return ItemError(bad_input(error.inside(f"clues[{index}]"), locale))
        except Denied as error:
            return ItemError(bad_input(InputError(f"clues[{index}]", error.text), locale))

    indexes = range(len(batch.clues))
    if len(indexes) <= CHUNK:
        return reply({"results": [answer(index) for index in indexes]})
    if not _large_batches.acquire(blocking=False):
        raise Denied(429, BUSY.format(most=LARGE_BATCHES), {"Retry-After": "2"})
    return Reply(ClosingIterator(_stream(indexes, answer, context().traffic), _large_batches.release))


def _stream(indexes: Sequence[int], answer: Callable[[int], object], traffic: Traffic) -> Iterator[bytes]:
    """Sends results as they come, so that memory stays flat and other requests get their turn."""
    yield b'{"results":['
    for start in range(0, len(indexes), CHUNK):
        results = []
        with _chunk_turn:
            for index in indexes[start : start + CHUNK]:
                results.append(answer(index))
                if index % CLUES_A_TURN == 0:
                    traffic.give_way()
        yield b"," * bool(start) + json.encode(results)[1:-1]
    yield b"]}"
