"""A list of candidate clues, analysed once and filtered for any number of boards."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, compress

import msgspec
from msgspec import Struct

from clue_rules.board import Clue
from clue_rules.ties import ClueKeys
from clue_rules.words import Lexicon
from validator import limits
from validator.arguments import listed
from validator.errors import InputError
from validator.inputs import LanguageTag
from validator.judge import Judge, clue_of
from validator.languages.registry import Language, by_tag
from validator.reading.models import convert

CACHED_SETTINGS = 32


class _Arguments(Struct):
    words: tuple[str, ...]
    language: LanguageTag | None


class Vocabulary:
    """Words for `Referee.legal`. Threads may share it, and a pickle keeps what has been worked out.

    With a `language` the words are analysed at once. They are always judged in the board's language, so a
    board in another one has them analysed again.
    """

    def __init__(self, words: Iterable[str], language: str | None = None) -> None:
        given = list(words) if isinstance(words, Mapping) else listed(words)
        arguments = convert({"words": given, "language": language}, _Arguments)
        self._words = arguments.words
        self._analyses: dict[str, _Analysis] = {}
        if arguments.language is not None:
            self._analysis(by_tag(arguments.language))

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def _analysis(self, language: Language) -> "_Analysis":
        if language.code not in self._analyses:
            self._analyses[language.code] = _Analysis([_read(word, language) for word in self._words])
        return self._analyses[language.code]


def legal_words(vocabulary: Vocabulary, judge: Judge) -> list[str]:
    """Each word keeps the verdict that it has with no cards, unless some rule ties it to this board."""
    analysis = vocabulary._analysis(judge.language)
    legal = bytearray(analysis.legal_with_no_cards(judge))
    tied: set[int] = set()
    for tie, options in judge.ties():
        if keys := set(tie.of_board(judge.board, options)):
            index = analysis.index(tie.of_clue, judge.language)
            tied.update(*(index.holding(keys) if tie.inside else index.having(keys)))
    for at in tied:
        clue = analysis.clues[at]
        legal[at] = clue is not None and judge.passes(clue)
    return list(compress(vocabulary, legal))


def _read(word: str, language: Language) -> Clue | None:
    """`None` for what a check refuses as bad input, such as "ocean 2" with the number 1."""
    try:
        return clue_of(word, language, 1) if len(word) <= limits.CLUE_LENGTH else None
    except InputError:
        return None


class _Analysis:
    """The words in one language. Each index, and the verdicts under each settings, are made on first use."""

    def __init__(self, clues: list[Clue | None]) -> None:
        self.clues = clues
        self._indexes: dict[ClueKeys, _Index] = {}
        self._verdicts: dict[bytes, bytes] = {}

    def legal_with_no_cards(self, judge: Judge) -> bytes:
        settings = msgspec.json.encode(judge.settings)
        verdicts = self._verdicts.get(settings)
        if verdicts is None:
            passes = judge.without_cards().passes
            verdicts = bytes(clue is not None and passes(clue) for clue in self.clues)
            self._verdicts = dict([*self._verdicts.items(), (settings, verdicts)][-CACHED_SETTINGS:])
        return verdicts

    def index(self, keys_of: ClueKeys, lexicon: Lexicon) -> "_Index":
        if keys_of not in self._indexes:
            self._indexes[keys_of] = _Index(keys_of(clue, lexicon) if clue else () for clue in self.clues)
        return self._indexes[keys_of]


class _Index:
    """The places of the words, by their keys."""

    def __init__(self, keys_of_words: Iterable[Iterable[str]]) -> None:
        places: dict[str, list[int]] = {}
        for at, keys in enumerate(keys_of_words):
            for key in set(keys):
                places.setdefault(key, []).append(at)
        self._places = {key: tuple(found) for key, found in places.items()}
        self._lines: tuple[str, list[int], list[tuple[int, ...]]] | None = None

    def having(self, keys: set[str]) -> list[tuple[int, ...]]:
        return [self._places[key] for key in keys if key in self._places]

    def holding(self, pieces: set[str]) -> Iterator[tuple[int, ...]]:
        """Searches all the keys as one text, which is far smaller than an index of their pieces."""
        if self._lines is None:
            ends = list(accumulate(len(key) + 1 for key in self._places))
            self._lines = "\n".join(self._places), ends, list(self._places.values())
        text, ends, places = self._lines
        for piece in filter(None, pieces):
            at = text.find(piece)
            while at >= 0:
                line = bisect_right(ends, at)
                yield places[line]
                at = text.find(piece, ends[line])
