"""Judging clues, with no game."""

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Generic, TypeVar

from flask import Response
from msgspec import Meta, Raw, Struct, json

from clue_api import web
from clue_api.failures import Denied
from clue_api.http.context import context
from clue_api.http.traffic import Traffic
from clue_api.problems import Problem, bad_input
from clue_api.routing import Route
from clue_rules.house import HouseRules
from clue_rules.preset import DEFAULT, PresetId
from clue_rules.text import Text
from validator import limits
from validator.errors import InputError
from validator.inputs import (
    AimedClue,
    Cards,
    ClueText,
    Columns,
    GivenNumber,
    LanguageTag,
    PreviousClues,
    Targets,
)
from validator.judge import Judge, prepared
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


class BoardRequest(Struct, kw_only=True, forbid_unknown_fields=True):
    board: Cards
    preset: PresetId = DEFAULT
    house_rules: HouseRules | None = None
    columns: Columns | None = None
    language: LanguageTag | None = None
    previous_clues: PreviousClues = ()

    def judge(self) -> Judge:
        return prepared(
            self.board, context().settings(self.preset, self.house_rules), self.columns, self.language
        )


class Check(BoardRequest, kw_only=True):
    """A clue and the board, row by row. `targets` are the cards meant, by word or index."""

    clue: ClueText
    number: GivenNumber = None
    targets: Targets | None = None


class Batch(BoardRequest, Generic[Item], kw_only=True):
    """Many clues for one board."""

    clues: Annotated[list[Item], Meta(max_length=limits.BATCH)]


class BatchResults(Struct):
    """A verdict for each clue, in order, or `{"error": ...}` in the place of a bad one."""

    results: list[Verdict]


class ItemError(Struct):
    error: Problem


EXAMPLE_BOARD = ["МОРЕ", {"word": "КОД", "covered": True}, "ЯКОРЬ"]


@Route(
    "POST",
    "/api/v1/check",
    Verdict,
    Check,
    any_origin=True,
    example={"clue": "Морской, два", "board": EXAMPLE_BOARD},
)
def check() -> Response:
    """Judge one clue.

    A bad clue gets a verdict; only a bad request is an error.
    """
    asked = web.body(Check)
    judge = asked.judge()
    clue = AimedClue(asked.clue, asked.number, asked.targets)
    return web.reply(judge.check(clue, judge.previous(asked.previous_clues), web.asked_locale()))


@Route(
    "POST",
    "/api/v1/check/batch",
    BatchResults,
    Batch[ClueText | AimedClue],
    errors=(429,),
    any_origin=True,
    example={"clues": ["Морской, один", {"clue": "корабль", "targets": ["ЯКОРЬ"]}], "board": EXAMPLE_BOARD},
)
def check_batch() -> Response:
    """Judge many clues against one board."""
    data = web.body_bytes(limits.BATCH_BYTES)
    # Counted before decoding, which would hold every value in memory.
    if data.count(b",") > MOST_VALUES:
        raise InputError("clues", TOO_MANY.format(clues=limits.BATCH, values=MOST_VALUES))
    batch = web.parse(data, Batch[Raw])
    judge, locale = batch.judge(), web.asked_locale()
    previous = judge.previous(batch.previous_clues)

    def answer(index: int) -> Verdict | ItemError:
        try:
            item: str | AimedClue = web.parse(batch.clues[index], ClueText | AimedClue)  # type: ignore[arg-type]
            clue = AimedClue(item) if isinstance(item, str) else item
            return judge.check(clue, previous, locale)
        except InputError as error:
            return ItemError(bad_input(error.inside(f"clues[{index}]"), locale))
        except Denied as error:
            return ItemError(bad_input(InputError(f"clues[{index}]", error.text), locale))

    indexes = range(len(batch.clues))
    if len(indexes) <= CHUNK:
        return web.reply({"results": [answer(index) for index in indexes]})
    if not _large_batches.acquire(blocking=False):
        raise Denied(429, BUSY.format(most=LARGE_BATCHES), {"Retry-After": "2"})
    response = Response(_stream(indexes, answer, context().traffic), content_type="application/json")
    response.call_on_close(_large_batches.release)
    return response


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
