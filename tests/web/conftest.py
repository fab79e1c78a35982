import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from clue_app.site import build
from harness.browser import HOST, NO_CHROMIUM, launch_chromium
from harness.servers import Server
from harness.site import Site
from tests.support.needs import missing
from tests.web.phone import PATIENCE, Phone


@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    return launch_chromium(playwright) or missing(NO_CHROMIUM)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('page') / 'games.sqlite3'}") as running:
        yield running


@pytest.fixture(scope="package")
def app_folder(tmp_path_factory):
    if not shutil.which("npm"):
        missing("no Node.js: install it to build and test the app for phones")
    folder = tmp_path_factory.mktemp("app")
    build(folder)
    return folder


@pytest.fixture
def site(app_folder):
    with Site(app_folder) as running:
        yield running


@pytest.fixture
def transport():
    """A module that uses the mark `ON_BOTH` or `ON_APP` gets those in its place."""
    return "server"


@pytest.fixture
def new_phone(request, browser, transport):
    """Makes phones that share nothing. A script error, an alert or a policy violation fails the test."""
    host = request.getfixturevalue("server" if transport == "server" else "site")
    url = f"http://{HOST}:{host.port}/" if transport == "server" else host.url
    phones = []

    def make(**options):
        phones.append(Phone.new(browser, url, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.page.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
