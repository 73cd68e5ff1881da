"""Headless Chromium, which can reach nothing but loopback. Import both fixtures into a test module."""

import shutil
from contextlib import contextmanager

import pytest

ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium")
    assert program, "chromium is not on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=ARGUMENTS)


# Playwright keeps an event loop running in this thread, in which no other test could call `asyncio.run`.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A wide window. A script's error, a breach of the page's policy or a dialog fails the test."""
    troubles = []
    opened = browser.new_page(viewport={"width": 1440, "height": 900})
    opened.on("pageerror", lambda error: troubles.append(str(error)))
    opened.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    opened.on("console", lambda line: "Content Security" in line.text and troubles.append(line.text))
    yield opened
    opened.close()
    assert troubles == []
