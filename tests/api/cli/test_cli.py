"""`clue-referee check` and `play`."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from clue_api.cli import main
from harness.games import BOARD
from harness.servers import COMMAND, ROOT


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("\n".join(BOARD), encoding="cp1251")
    return str(path)


@pytest.mark.parametrize(
    ("clue", "status", "said"),
    [("Погода, два", 0, "МОЖНО"), ("Морской, два", 1, "корень «мор»"), ("Бананосы", 3, "СПОРНО")],
)
def test_check(board, capsys, clue, status, said):
    assert main(["check", clue, "--board", board]) == status
    assert said in capsys.readouterr().out


def test_check_as_json_with_targets(board, capsys):
    assert (
        main(["check", "Пятёрка", "--board", board, "--target", "сосиска", "--json", "--locale", "en"]) == 1
    )
    assert "points at a place" in json.loads(capsys.readouterr().out)["findings"][0]["message"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--board", "gone.txt"], "Cannot read «gone.txt»"),
        (["--preset", "famly"], "«family»"),
        (["--target", "луна"], "«луна»"),
    ],
)
def test_bad_input_is_one_line_and_status_2(board, capsys, options, cause):
    assert main(["check", "еда", "--board", board, *options]) == 2
    error = capsys.readouterr().err
    assert cause in error
    assert error.count("\n") == 1


@pytest.mark.parametrize("setting", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "cp1252"}])
def test_json_is_utf8_in_any_locale(board, setting):
    environment = os.environ | {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"} | setting
    command = [*COMMAND, "check", "Морской, два", "--board", board, "--json"]
    printed = subprocess.run(command, capture_output=True, cwd=ROOT, env=environment).stdout
    assert "корень «мор»" in json.loads(printed)["findings"][0]["message"]


def test_play_a_game(board, capsys, monkeypatch):
    lines = [
        "/стопп",
        "Морской, два",
        "/закрыть офис",
        "/проверить кот",
        "2",
        "луна",
        "шкаф = красный",
        "гитара = мина",
    ]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
    assert main(["play", "--board", board, "--physical"]) == 0
    said = capsys.readouterr().out
    order = [
        "«стоп»",
        "корень «мор»",
        "[К] офис",
        "homophone",
        "нет карточки «луна»",
        "синим 8",
        "Победили Красные",
    ]
    places = [said.index(text) for text in order]
    assert places == sorted(places)


def test_play_shows_the_key_only_when_asked(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("/key\n/quit\n/foul"))
    assert main(["play", "--preset", "codenames"]) == 0
    before, after = capsys.readouterr().out.split("> ")[:2]
    assert (before.count("[X]"), after.count("[X]"), after.count("[-]")) == (0, 1, 7)


@pytest.mark.parametrize(("card", "absent"), [("МОРЕ", "languages.english"), ("MOON", "pymorphy3")])
def test_a_language_and_meaning_are_loaded_only_when_used(card, absent):
    script = f"import sys, validator; validator.Referee([{card!r}]).check('1'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT, check=True
    ).stdout
    assert "validator.judge" in loaded
    assert absent not in loaded
    assert "languages.meaning" not in loaded


def test_an_error_is_in_the_chosen_language(board, capsys):
    assert main(["check", "небо", "--board", board, "--target", "ТУЧА", "--locale", "ru"]) == 2
    assert "На поле нет карточки «ТУЧА»" in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
def test_a_full_disk_is_one_line_and_no_verdict(board):
    with Path("/dev/full").open("w") as full:
        command = [*COMMAND, "check", "небо", "--board", board]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    assert (done.returncode, done.stderr) == (2, "clue-referee: No space left on device\n")
