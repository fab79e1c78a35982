import random

import pytest

from harness.kinship import referee
from lexicon import scan
from lexicon.scan import groups
from lexicon.sources import table_lines


@pytest.mark.parametrize("code", scan.PACKS)
def test_the_compiled_lexicon_gives_the_reviewed_verdicts(code, capsys):
    assert (scan.main(["--language", code]), capsys.readouterr().out) == (0, f"{code}: 0 verdicts flipped\n")


@pytest.mark.parametrize("code", scan.PACKS)
def test_the_reviewed_verdicts_are_the_referee_s(code):
    reviewed = groups.verdicts(table_lines(scan.baseline(code)))
    sample = random.Random(0).sample(sorted(reviewed), 400)
    assert {pair: referee(*pair) for pair in sample} == {pair: reviewed[pair] for pair in sample}


def test_a_sure_line_outweighs_a_doubtful_one():
    assert groups.verdicts(["ВЫБОР? брать выбирать?", "ВЫБОР выбирать"]) == {
        ("ВЫБОР", "брать"): "doubtful",
        ("ВЫБОР", "выбирать"): "illegal",
    }


def test_a_flip_is_printed_and_fails_the_command(tmp_path, monkeypatch, capsys):
    reviewed = tmp_path / "reviewed.txt"
    reviewed.write_text("TABLE unforgettable\nDAY daily?\n", encoding="utf-8")
    monkeypatch.setattr(scan, "baseline", lambda code: reviewed)
    monkeypatch.setattr(groups, "scan", lambda pack: ["DAY daily"])
    assert scan.main(["--language", "en"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "DAY / daily: doubtful → illegal",
        "TABLE / unforgettable: illegal → legal",
        "en: 2 verdicts flipped",
    ]
    assert scan.main(["--language", "en", "--accept"]) == scan.main(["--language", "en"]) == 0
