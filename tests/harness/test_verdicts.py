import json

from harness import verdicts


def test_flips_lists_only_changed_verdicts(tmp_path):
    table, lines = tmp_path / "pairs.tsv", tmp_path / "clues.jsonl"
    table.write_text("card\tclue\tsame_root\nморе\tморской\t1\nморе\tморковь\t0\n", encoding="utf-8")
    lines.write_text(json.dumps({"request": {"clue": "еда", "board": []}}), encoding="utf-8")
    now = verdicts.judge_all([table, lines])
    assert list(now.values()) == ["illegal (shared-root illegal море)", "legal", "refused"]
    before = dict.fromkeys(list(now)[:2], "legal")
    assert verdicts.flips(before, now) == [
        "pairs.tsv: море / морской: legal → illegal (shared-root illegal море)"
    ]
