"""Take the pictures of docs/images in Chromium: `python -m scripts.build_screenshot`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from graphwsd import Disambiguator
from tests.browser_fixtures import find_browser
from tests.server_fixtures import serving

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FLAGS = ["--disable-gpu", "--disable-lcd-text"]
TEXT = "We fished for trout from the muddy bank of the river. Later the bank approved our loan."

if __name__ == "__main__":
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        page = browser.new_page(viewport={"width": 1040, "height": 690})
        page.set_content(Disambiguator().explain(TEXT).render("html"))
        page.locator("main button", has_text="bank").first.click()
        page.screenshot(path=IMAGES / "explain.png")
        with serving(Path(folder, "our.edits")) as server:
            page.goto(
                f"{server.base_url}#read?{urlencode({'text': TEXT, 'at': TEXT.index('bank')})}"
            )
            page.locator("#word summary").first.wait_for()
            page.screenshot(path=IMAGES / "explorer.png")
