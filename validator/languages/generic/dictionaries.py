"""simplemma's dictionaries, of which only a few are in memory at once."""

import threading
from collections.abc import Mapping

from validator.languages.listings import listings

# In thousands of forms, which take about 14 KB each. The largest dictionary has 4,869.
MOST_FORMS = 6000

_open: dict[str, Mapping[str, str]] = {}
_opening = threading.Lock()


def dictionary(code: str) -> Mapping[str, str]:
    """Each form's lemma. Do not keep it: that would stop it being dropped for another."""
    if (found := _open.get(code)) is not None:
        return found
    with _opening:
        if code not in _open:
            while sum(listings()[each].forms for each in (*_open, code)) > MOST_FORMS:
                del _open[max(_open, key=lambda each: listings()[each].forms)]
            _open[code] = _load(code)
        return _open[code]


def _load(code: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import dictionary_factory
    from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamMap

    # simplemma lists its files once, and a phone may download one later.
    dictionary_factory.SUPPORTED_LANGUAGES |= {code}
    return StreamMap(code)
