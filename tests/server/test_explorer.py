"""The explorer in Chromium, against real servers."""

import json
import uuid

import pytest
from playwright.sync_api import expect

from tests.server_fixtures import serving

TEXT = "😀 We fished from the bank of the river.\n\nThe truck <img src=x> hit a bicycle."
expect.set_options(timeout=30_000)


@pytest.fixture
def visit(browser):
    """A script's error, a breach of the policy or a request to another site fails the test."""
    contexts, faults = [], []

    def visit(server, address="", **settings):
        contexts.append(context := browser.new_context(**settings))
        page, base = context.new_page(), str(server.base_url)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        page.on("request", lambda sent: base not in sent.url and faults.append(sent.url))
        page.goto(base + address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def read(page, text=TEXT):
    page.get_by_label("Text", exact=True).fill(text)
    page.get_by_role("button", name="Read").click()


def word(page, text):
    return page.locator(".text button", has_text=text)


def test_reading_correcting_and_taking_back(server, visit):
    page = visit(server)
    expect(page.get_by_text("try an example")).to_be_visible()
    read(page)
    expect(word(page, "bank")).to_have_attribute("data-sense", "sloping land")
    expect(page.locator(".text")).to_have_text(TEXT.replace("\n", ""))
    word(page, "bank").click()
    expect(page.locator("#word details").first).to_contain_text("close to river")
    expect(page.locator("#word svg")).to_be_visible()
    page.locator("#word summary", has_text="savings_bank.n.02").click()
    page.get_by_role("button", name="This sense is right here").click()
    expect(word(page, "bank")).to_have_attribute(
        "title", "a container (usually with a slot in the top) for keeping money at home"
    )
    assert "bank%1:06:01::" in server.edits.read_text()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    rows = map(json.loads, download.value.path().read_text().splitlines())
    assert "savings_bank.n.02" in [row["synset"] for row in rows]
    page.get_by_role("button", name="Take back").click()
    expect(word(page, "bank")).to_have_attribute("data-sense", "sloping land")
    assert not server.edits.read_text()


def test_a_preference_corrects_the_word_in_view_also_on_a_phone(server, visit):
    page = visit(server, viewport={"width": 375, "height": 740})
    read(page, "The bank raised its rates. " + "It rained all day. " * 30)
    word(page, "bank").click()
    expect(page.locator("#word summary").first).to_be_in_viewport()
    assert 0 < word(page, "bank").bounding_box()["y"] < page.locator("#word").bounding_box()["y"]
    page.locator("#word summary", has_text="savings_bank.n.02").click()
    page.get_by_role("button", name="Prefer it everywhere").last.click()
    expect(page.locator("#word summary").first).to_contain_text("savings_bank.n.02")
    expect(page.locator("#word")).to_contain_text("Chosen with your edits file")
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#word summary")).to_have_count(0)
    server.edits.write_text("")


def test_the_address_holds_the_view_and_the_keyboard_works(server, visit):
    page = visit(server)
    page.get_by_label("Text", exact=True).fill(TEXT)
    page.keyboard.press("Control+Enter")
    word(page, "fished").focus()
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#word h1")).to_have_text("river")
    page.reload()
    expect(page.locator("#word h1")).to_have_text("river")
    page.go_back()
    expect(page.locator("#word h1")).to_have_text("bank")
    page.get_by_label("Method").select_option("first-sense")
    expect(word(page, "fished")).to_have_attribute("title", "seek indirectly")


def test_files_and_failures(server, visit):
    page = visit(server)

    def open_file(content):
        page.get_by_label("Or open a file").set_input_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": content}
        )

    for encoding in ("utf-16", "cp1252"):
        open_file(f"A café in {encoding}.".encode(encoding))
        expect(page.locator(".text")).to_have_text(f"A café in {encoding}.")
    open_file(b"a" * 500_000)
    expect(page.get_by_role("alert")).to_contain_text("100,000 characters")
    read(page, "... !")
    expect(page.get_by_text("No word here has a sense")).to_be_visible()
    page.get_by_role("textbox", name="About").fill("sofware")
    read(page)
    expect(page.get_by_role("alert")).to_contain_text("no word 'sofware'")
    page.get_by_role("link", name="Query").click()
    expect(page.get_by_text("docker compose up")).to_be_visible()


def test_exploring(server, visit):
    page = visit(server)
    read(page)
    expect(word(page, "truck")).to_be_visible()
    page.get_by_role("link", name="Explore").click()
    page.get_by_label("Word", exact=True).press_sequentially("vehic")
    page.locator("#suggestions").get_by_role("link", name="vehicle", exact=True).click()
    expect(page.locator("#synset")).to_contain_text("a conveyance that transports")
    expect(page.locator("#mentions mark")).to_have_text(["truck", "bicycle"])
    boxes = page.locator("#neighbourhood [data-synset]")
    expect(boxes.filter(has_text="bicycle.n.01")).to_have_count(0)
    page.locator('#neighbourhood [data-synset="wheeled_vehicle.n.01"]').press("Enter")
    expect(boxes.filter(has_text="bicycle.n.01")).to_have_count(1)
    page.get_by_label("The path's other end").fill("car")
    page.get_by_role("button", name="Show the path").click()
    page.locator("#path").get_by_role("link", name="car.n.01", exact=True).click()
    expect(page.locator("#path")).to_contain_text("Both are a kind of vehicle.n.01")
    page.reload()  # the address has the text, the grown picture and the path
    expect(page.locator("#mentions mark")).to_have_text(["truck", "bicycle"])
    expect(boxes.filter(has_text="bicycle.n.01")).to_have_count(1)
    expect(page.locator("#path")).to_contain_text("Both are a kind of vehicle.n.01")
    page.get_by_label("Word", exact=True).fill("vehicel")
    page.get_by_role("button", name="Find").click()
    expect(page.get_by_role("alert")).to_contain_text("Near spellings: vehicle")


def test_querying_and_a_corpus(full_server, visit, cli, database):
    page = visit(full_server, "#query")
    page.get_by_label("Cookbook").select_option("neighbourhood")
    page.get_by_label("word", exact=True).fill("owl")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator('#result [data-synset="barn_owl.n.01"]')).to_be_visible()
    page.get_by_role("button", name="Table").click()
    page.reload()
    expect(page.locator("#result td").first).to_contain_text("(:Word owl)")
    for query, shown in {
        "RETURN '<b>x</b>' AS `<i>`": "<i><b>x</b>",
        "CREATE (:Mine)": "--write",
        "MATCH (n RETURN n": '(line 1, column 10) "MATCH (n RETURN n"',
    }.items():
        page.get_by_label("Cypher").fill(query)
        page.keyboard.press("Control+Enter")
        expect(page.locator("#result")).to_contain_text(shown)

    cli("corpus", "add", name := uuid.uuid4().hex, TEXT)
    try:
        page = visit(full_server, f"#explore?synset=vehicle.n.01&corpus={name}")
        expect(page.locator("#mentions mark")).to_have_text(["truck", "bicycle"])
        expect(page.locator("#mentions")).to_contain_text("<img src=x>")
    finally:
        cli("corpus", "remove", name)


@pytest.mark.parametrize(
    "address", ["#read?text=A+bank.&at=2", "#explore?word=car&to=bus.n.01", "#query?recipe=senses"]
)
def test_a_dark_phone(full_server, visit, address):
    page = visit(full_server, address, viewport={"width": 360, "height": 700}, color_scheme="dark")
    expect(page.locator("#word details, #relations a, #result td").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 26, 31)")


def test_a_token_markup_and_a_server_that_stops(visit, wordnet, tmp_path):
    (edits := tmp_path / "e").write_text("add zorb under dog.n.01 | <img src=x onerror=a()> dog")
    with serving(edits, GRAPHWSD_TOKEN="sixteen-letters!") as server:
        page = visit(server, "#explore?word=zorb")
        for token, answer in {
            "wrong": "That token is wrong",
            "sixteen-letters!": "<img src=x",
        }.items():
            page.get_by_label("token").fill(token)
            page.keyboard.press("Enter")
            expect(page.locator("main")).to_contain_text(answer)
        expect(page.locator("#neighbourhood svg")).to_be_visible()
        assert page.locator("img").count() == 0
    page.get_by_role("link", name="dog.n.01").first.click()
    expect(page.get_by_role("alert").first).to_contain_text("does not answer")
