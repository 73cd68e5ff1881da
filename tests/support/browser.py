"""Headless Chromium, which can reach nothing but loopback. Import both fixtures into a test module."""

import pytest


# Playwright keeps an event loop running in this thread, in which no other test could call `asyncio.run`.
@pytest.fixture(scope="module")
def browser():
    from tools.chromium import chromium  # Every run collects this file, and few need Playwright.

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
