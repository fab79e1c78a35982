import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.servers import Server
from tests.support.needs import missing
from tests.web.phone import HOST, PATIENCE, Phone

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
]


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        path = (
            os.environ.get("CHROMIUM")
            or shutil.which("chromium")
            or shutil.which("chromium-browser")
            or playwright.chromium.executable_path
        )
        if not Path(path).exists():
            reason = "no Chromium: put it on PATH, set CHROMIUM, or run `playwright install chromium`"
            missing(reason)
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('page') / 'games.sqlite3'}") as running:
        yield running


@pytest.fixture
def new_phone(browser, server):
    """Makes phones that share nothing. A script error, an alert or a policy violation fails the test."""
    phones = []

    def make(**options):
        phones.append(Phone(browser, server, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.page.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
