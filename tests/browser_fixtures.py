"""A real, headless Chromium: the one on the PATH, or the one that `GRAPHWSD_BROWSER` names."""

import os
import shutil

import pytest


def find_browser():
    names = [os.environ.get("GRAPHWSD_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@pytest.fixture(scope="module")
def browser():
    if not (program := find_browser()):
        pytest.skip("Chromium is not installed; put it on the PATH or set GRAPHWSD_BROWSER")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def open_page(browser, tmp_path):
    """`open_page(html)` gives Playwright's page. An error in it, or a request, fails the test."""
    context = browser.new_context(viewport={"width": 1360, "height": 760}, offline=True)
    faults = []

    def open_page(html):
        (file := tmp_path / f"{len(context.pages)}.html").write_text(html, "utf-8")
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda sent: sent.url != file.as_uri() and faults.append(sent.url))
        page.goto(file.as_uri())
        return page

    yield open_page
    context.close()
    assert faults == []
