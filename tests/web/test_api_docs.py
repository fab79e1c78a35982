"""The forms of /docs."""

import json
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from harness.browser import HOST
from tests.support.needs import missing


@pytest.fixture
def docs(browser, server):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto(f"http://{HOST}:{server.port}/docs")
    yield page
    page.close()


def test_every_example_succeeds_in_the_order_of_the_page(docs):
    forms = docs.locator("form").all()
    assert len(forms) > 20
    for form in forms:
        form.get_by_role("button").click()
        expect(form.locator(".reply")).to_have_text(re.compile(r"^20\d"))
    assert docs.evaluate("document.documentElement.scrollWidth") == 360


def test_an_edited_example_is_sent_and_its_curl_line_gets_the_same_reply(docs):
    if not shutil.which("curl"):
        missing("no curl")
    form = docs.locator("#check form")
    expect(form.locator(".reply")).to_contain_text("shared-root")
    form.get_by_label("Body").fill("""{"clue": "<i>it's</i> $HOME",\n "board": ["MOON", "HOME"]}""")
    form.get_by_role("button").click()
    expect(form.locator(".reply")).to_contain_text("one-word")
    line = form.locator(".curl").inner_text()
    printed = subprocess.check_output(
        f"{line} --silent --noproxy '*' --connect-to {HOST}::127.0.0.1:", shell=True
    )
    assert json.loads(printed) == json.loads(form.locator(".reply").inner_text().partition("\n")[2])
    form.get_by_label("Body").fill("{")
    form.get_by_role("button").click()
    expect(form.locator(".reply")).to_contain_text("This is not JSON")
