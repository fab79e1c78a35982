"""What one server process shares between its requests."""

import threading
import time
from collections import Counter

from flask import current_app, request

from clue_api.failures import Denied
from clue_api.http.traffic import Traffic
from clue_api.storage.database import Database
from clue_api.storage.games import Games
from clue_api.storage.presets import Presets
from clue_rules.house import HouseRules, Settings
from clue_rules.text import Text

MINUTE = 60
TOO_FAST = Text(
    "С одного адреса можно создать не больше {most} партий и наборов в минуту.",
    "One address may create at most {most} games and presets a minute.",
)


class Context:
    def __init__(self, database: Database, creations_per_minute: int, traffic: Traffic) -> None:
        self.traffic = traffic
        self.database = database
        self.games = Games(database)
        self.presets = Presets(database)
        self._most = creations_per_minute
        self._created: Counter[str | None] = Counter()
        self._minute_ends = 0.0
        self._counting = threading.Lock()

    def settings(self, preset: str, house_rules: HouseRules | None) -> Settings:
        settings = self.presets.settings(preset)
        return settings if house_rules is None else settings.changed(house_rules)

    def count_creation(self) -> None:
        """Refuses an address that creates too much."""
        now = time.monotonic()
        with self._counting:
            if now >= self._minute_ends:
                self._created, self._minute_ends = Counter(), now + MINUTE
            self._created[request.remote_addr] += 1
            if self._created[request.remote_addr] > self._most:
                wait = str(int(self._minute_ends - now) + 1)
                raise Denied(429, TOO_FAST.format(most=self._most), {"Retry-After": wait})


def context() -> Context:
    shared: Context = current_app.extensions["clue-referee"]
    return shared
