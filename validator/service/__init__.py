"""Every use case, for every front. The service is handed a store and a clock, and knows no protocol.

What needs neither is a plain function, in `boards` and `catalog`.
"""

import time

from validator.service.checks import Checks
from validator.service.games import Games
from validator.service.presets import Presets
from validator.service.store import Clock, Store


class Service:
    def __init__(self, store: Store, clock: Clock = time.time) -> None:
        self.presets = Presets(store)
        self.checks = Checks(self.presets)
        self.games = Games(store, clock, self.presets)
