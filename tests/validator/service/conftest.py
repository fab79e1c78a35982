import pytest

from tests.support.seats import SeatedGame


@pytest.fixture
def game(service):
    return SeatedGame(service)
