"""The pages, clicked in Chromium."""

from itertools import combinations

from graphwsd import Disambiguator
from graphwsd.explanation import explain
from tests.explanation_fixtures import HOSTILE, tagged


def word(page, text):
    return page.locator("main button", has_text=text)


def test_a_click_shows_the_words_candidates_and_graph(open_page, explained):
    page = open_page(explained.render("html"))
    assert page.inner_text("#panel h1") == "bank"
    word(page, "mud").click()
    assert page.locator(".name").all_inner_texts() == ["mud.n.01", "mud.n.02"]
    assert "slope.n.01" not in page.text_content("figure")
    word(page, "bank").click()
    assert page.locator(".name").all_inner_texts() == ["bank.n.02", "bank.n.01", "bank.n.03"]
    assert page.locator("figure text", has_text="slope.n.01").is_visible()
    assert page.locator("main .context").all_inner_texts() == ["River", "mud"]


def test_a_candidate_opens_to_its_evidence_and_stands_out_in_the_graph(open_page, explained):
    page = open_page(explained.render("html"))
    route = page.locator(".route", has_text="bank.n.01 -<b>-> mud.n.02")
    assert not route.is_visible()
    page.locator("summary").nth(1).click()
    assert route.is_visible()
    faded = page.eval_on_selector_all(".candidate", "all => all.map(g => g.matches('.faded'))")
    assert faded == [True, False, True]


def test_the_page_says_what_its_numbers_mean(open_page, explained):
    page = open_page(explained.render("html"))
    assert "A number is that sense's score" in page.inner_text(".senses > p")
    assert "The number at a reason is its weight" in page.inner_text("figcaption")
    page.locator("summary").first.click()
    assert "Each reason has a weight" in page.inner_text("details[open]")


def test_arrow_keys_move_between_words(open_page, explained):
    page, seen = open_page(explained.render("html")), []
    for key in ["Right", "Right", "Left", "Left", "Left"]:
        page.keyboard.press(f"Arrow{key}")
        seen.append(page.inner_text("#panel h1"))
    assert seen == ["mud", "mud", "bank", "River", "River"]
    assert "only this sense" in page.inner_text("#panel")


def test_markup_in_text_names_and_definitions_stays_text(open_page, explained):
    page = open_page(explained.render("html"))
    assert page.text_content("main p").strip() == f"River bank {HOSTILE} mud"
    assert page.inner_text("main h2") == HOSTILE
    assert page.locator(".definition").nth(1).inner_text() == f"a lender {HOSTILE}"
    assert (page.locator("img").count(), page.title()) == (0, "graphwsd: senses by degree")


def test_the_page_works_in_a_notebooks_frame(open_page, riverside):
    found = explain(Disambiguator("density", lexicon=riverside), tagged("bank mud"))
    frame = open_page(found._repr_html_()).frame_locator("iframe")
    word(frame, "mud").click()
    assert frame.locator("#panel h1").inner_text() == "mud"
    assert frame.locator(".interpretations p").first.inner_text() == "1.000 bank.n.01, mud.n.02"


def test_no_label_touches_another_in_a_large_graph(open_page, cli):
    text = "The company will break the record, run a line, cut its costs and make a good play."
    page = open_page(cli("explain", text, "-m", "degree", "--format", "html").stdout)
    for name in ["break", "line", "play"]:
        word(page, name).click()
        # A label's box has room above and below its letters.
        boxes = page.eval_on_selector_all(
            "figure text",
            "all => all.map(t => t.getBoundingClientRect())"
            ".map(b => [b.left, b.right, b.top + 2, b.bottom - 2])",
        )
        assert len(boxes) > 50
        frame = page.locator("figure svg").bounding_box()
        assert max(box[1] for box in boxes) < frame["x"] + frame["width"]
        assert not [
            (a, b)
            for a, b in combinations(boxes, 2)
            if a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3]
        ]


def test_a_long_document_stays_small_and_answers_a_click_at_its_end(open_page, cli):
    text = "The dog slept by the river.\n\n" * 2000 + "Then the violin and the bank."
    html = cli("disambiguate", "-m", "first-sense", "--format", "html", input=text).stdout
    assert html.count("a large natural stream of water") == 1
    assert len(html) < 40 * len(text)
    page = open_page(html)
    page.locator("main button").last.click()
    assert page.locator(".name").count() == 5
    assert page.locator(".definition").first.inner_text().startswith("sloping land")
