"""The contract of a store, which every kind of store keeps."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from clue_rules.house import DEFAULTS
from clue_rules.preset import Preset
from harness.games import BOARD, KEY
from tests.support.races import race
from validator.game.deal import NewGame, deal
from validator.game.state import ROLES, Event, start
from validator.service.store import Conflict, Missing, Retry, Stock, StoredGame, StoredMove, StoredPreset

SETUP = deal(NewGame(tuple(BOARD), key=tuple(KEY)), DEFAULTS)


def new_game(store, name="first", stock=None, series=None):
    game = StoredGame(name, {role: f"hash of {role}" for role in ROLES}, SETUP, start(SETUP), series or name)
    store.add_game(game, stock or Stock(), 100.0)
    return game


def next_move(game, retry=None, at=200.0):
    return StoredMove(
        Event("foul", "referee", "red", at), replace(game.state, version=game.state.version + 1), retry
    )


def test_a_game_comes_back_as_it_was_stored(store):
    stock = Stock(("ёж", 'it\'s "quoted"'), ("ёж",))
    game = new_game(store, stock=stock)
    assert store.game("first") == game
    assert store.stock("first") == stock
    assert store.stock(new_game(store, "second").id) == Stock()


def test_what_was_never_stored_is_missing(store):
    new_game(store)
    for ask in (lambda: store.game("other"), lambda: store.move("first", 1), lambda: store.preset("first")):
        with pytest.raises(Missing):
            ask()
    assert store.move_sent_under("first", "key") is None


def test_several_games_are_read_at_once(store):
    first, _, third = (new_game(store, name) for name in ("first", "second", "third"))
    assert sorted(store.games(["third", "other", "first"]), key=lambda game: game.id) == [first, third]
    assert store.games([]) == []


def test_moves_are_kept_in_order(store):
    new_game(store)
    moves = []
    for at in range(12):
        moves.append(next_move(store.game("first"), Retry(f"key {at}", "request"), at))
        store.add_move(store.game("first"), moves[-1])
    assert store.game("first").state == moves[-1].state
    assert store.events("first", 2, 11) == [move.event for move in moves[2:11]]
    assert store.events("first", 12, 12) == []
    assert store.move("first", 4) == store.move_sent_under("first", "key 3") == moves[3]


def test_of_moves_on_one_version_exactly_one_is_kept(store):
    game = new_game(store)

    def add(index):
        try:
            store.add_move(game, next_move(game, at=index))
        except Conflict:
            return None
        return index

    (winner,) = (index for index in race(6, add) if index is not None)
    assert [event.at for event in store.events("first", 0, 9)] == [winner]


def test_a_token_is_replaced_in_its_series_and_nowhere_else(store):
    first, second, other = (
        new_game(store),
        new_game(store, "second", series="first"),
        new_game(store, "other"),
    )
    store.replace_token(second, "red_admiral", "new")
    assert store.game("first").tokens == store.game("second").tokens == first.tokens | {"red_admiral": "new"}
    assert store.game("other") == other


def test_nothing_is_written_for_a_game_that_was_read_before_a_token_was_replaced(store):
    game = new_game(store)
    store.replace_token(game, "referee", "new")
    with pytest.raises(Conflict):
        store.add_move(game, next_move(game))
    with pytest.raises(Conflict):
        store.replace_token(game, "referee", "stolen")
    assert (store.game("first").tokens["referee"], store.events("first", 0, 9)) == ("new", [])


def test_a_rematch_is_kept_with_its_move_or_not_at_all(store):
    game = new_game(store)
    store.add_move(game, next_move(game), (replace(game, id="second"), Stock(used=("ёж",))))
    with pytest.raises(Conflict):
        store.add_move(game, next_move(game), (replace(game, id="third"), Stock()))
    assert store.played_since(0) == ["first", "second"]
    assert store.stock("second").used == ("ёж",)


def test_only_idle_games_are_deleted(store):
    idle, played = new_game(store, "idle"), new_game(store, "played")
    store.add_move(idle, next_move(idle, at=120.0))
    store.add_move(played, next_move(played, at=200.0))
    assert store.played_since(150.0) == ["played"]
    assert store.delete_idle(150.0) == 1
    assert store.events("idle", 0, 9) == []
    assert store.game("played").state.version == 1
    with pytest.raises(Missing):
        store.game("idle")


def test_presets_are_added_replaced_and_removed(store):
    parent = StoredPreset("parent", "hash", Preset(name="Дача"))
    child = StoredPreset("child", "hash", Preset(extends="parent", banned_words=("штука",)))
    with store.changing_presets() as shelf:
        shelf.put(parent)
        shelf.put(child)
        assert (shelf.get("parent"), shelf.children("parent")) == (parent, [child])
    moved = replace(child, preset=Preset(extends="family"))
    with store.changing_presets() as shelf:
        shelf.put(moved)
        shelf.remove("parent")
        assert shelf.children("parent") == []
    assert store.preset("child") == moved
    with pytest.raises(Missing):
        store.preset("parent")


def test_a_change_to_presets_that_fails_leaves_nothing(store):
    with pytest.raises(ZeroDivisionError), store.changing_presets() as shelf:
        shelf.put(StoredPreset("half", "hash", Preset()))
        raise ZeroDivisionError
    with pytest.raises(Missing):
        store.preset("half")


def test_moves_of_many_games_at_once_each_get_their_own_outcome(store):
    games = [new_game(store, f"game{number}") for number in range(12)]
    for stale in games[::3]:
        store.add_move(stale, next_move(stale, at=-1))

    def add(number):
        with suppress(Conflict):
            store.add_move(games[number], next_move(games[number], at=number))
            return number
        return -1

    expected = [number if number % 3 else -1 for number in range(12)]
    assert race(12, add) == [store.move(game.id, 1).event.at for game in games] == expected
