"""The docs say what the product does."""

import re

import pytest

from docs import make_rules
from harness.servers import ROOT, Server
from validator import Referee

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )


def test_the_rule_reference_is_current():
    assert make_rules.PAGE.read_text(encoding="utf-8") == make_rules.render()


def test_the_bot_examples_run(sqlite_url):
    names = {}
    with Server(sqlite_url) as server:
        for block in blocks("checking.md", "python"):
            exec(block.replace("http://127.0.0.1:8000", server.url), names)
    assert len(names["results"]) == len(names["candidates"])


@pytest.mark.parametrize("block", blocks("bots.md", "python"))
def test_the_library_examples_run(block):
    exec(block, {})


def test_the_preset_example_works(tmp_path):
    (tmp_path / "ours.toml").write_text(blocks("house-rules.md", "toml")[0], encoding="utf-8")
    assert Referee(["МАШИНА"], tmp_path / "ours.toml").check("шина").verdict == "doubtful"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
