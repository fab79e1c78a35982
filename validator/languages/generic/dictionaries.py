"""simplemma's dictionaries, of which only a few are in memory at once."""

import threading

from msgspec import msgpack

from validator.languages.data import DATA
from validator.languages.generic.forms import Forms
from validator.languages.listings import landmarks_file, listings

# In thousands of forms, which take about 14 KB each. The largest dictionary has 4,869.
MOST_FORMS = 6000

_open: dict[str, Forms] = {}
_opening = threading.Lock()


def dictionary(code: str) -> Forms:
    """Each form's lemma. Do not keep it: that would stop it being dropped for another."""
    if (found := _open.get(code)) is not None:
        return found
    with _opening:
        if code not in _open:
            while sum(listings()[each].forms for each in (*_open, code)) > MOST_FORMS:
                del _open[max(_open, key=lambda each: listings()[each].forms)]
            _open[code] = _load(code)
        return _open[code]


def _load(code: str) -> Forms:
    name = landmarks_file(code)
    return Forms(code, msgpack.decode((DATA / name).read_bytes()) if name else ())
