import pytest

from graphwsd import Disambiguator


@pytest.fixture(scope="module", params=["ppr", "first-sense"])
def wsd(request, wordnet):
    return Disambiguator(request.param)


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("Our neighbour, Tina Lincoln, sells eggs.", "Tina Lincoln"),
        ("The memo from J. K. Vorbly is late.", "J. K."),
        ("We offer (b) tea and (c) cake :P", "b c P"),
        ("Dorvex Ltd. and Gadget™ pay rent.", "Ltd. ™"),
        ("Copy ~/work/notes and D:\\Games\\Chess today.", "work notes Games Chess"),
        ("Buy it at shop.example.co.uk/cart today.", "shop example cart"),
        ("Set page_size in src/main/table.py and call print().", "page size main table print"),
        ("They don&#39;t care and we won 't ask.", "don won t"),
        ("Run `git push origin` and check item.name first.", "git push origin item name"),
        ("im late so ill take a taxi", "ill"),
    ],
)  # fmt: skip
def test_names_and_code_get_no_sense(text, absent, wsd):
    answered = {word.text for word in wsd.disambiguate(text)}
    assert answered
    assert answered.isdisjoint(absent.split())


@pytest.mark.parametrize(
    ("text", "surface", "word"),
    [
        ("Einstein lived in Berlin.", "Einstein", "einstein.n"),
        ("She went to the window.", "went", "go.v"),
        ("What does this sign mean?", "mean", "mean.v"),
        ("We close at 9pm.", "pm", "p.m..r"),
        ("Add 50ml of milk.", "ml", "ml.n"),
        ("The request took 20 ms.", "ms", "msec.n"),
        ("Add 5 g of salt.", "g", "g.n"),
        ("It harms the kidneys² of rats.", "kidneys", "kidney.n"),
        ("The gov- ernment fell.", "gov- ernment", "government.n"),
        ("The gov\u00ad\nernment fell.", "gov\u00ad\nernment", "government.n"),
        ("we were fishin' all day", "fishin", "fish.v"),
        ("Call our hotline.", "hotline", "hot_line.n"),
        ("I bought a tooth brush.", "tooth brush", "toothbrush.n"),
        ("We sat on the river bank.", "bank", "bank.n"),
        ("He was ill all day.", "ill", "ill.a"),
    ],
)
def test_readings_and_spellings(text, surface, word, wsd):
    assert {a.text: f"{a.lemma}.{a.pos}" for a in wsd.disambiguate(text)}.get(surface) == word


def test_a_pinned_word_is_not_joined_to_a_compound(wordnet):
    found = Disambiguator(pins={"coat": "coat.n.01"}).disambiguate("We lost a rain coat.")
    assert (found[-1].text, found[-1].basis) == ("coat", "pinned")


def test_a_word_with_one_sense_is_doubted_only_in_raw_text(wordnet, write):
    wsd = Disambiguator()
    [raw] = wsd.disambiguate("the laptop")
    [tagged] = wsd.read(write("a.conllu", "1\tlaptop\tlaptop\tNOUN" + "\t_" * 6 + "\n"))
    assert (raw.basis, tagged.basis) == ("only-sense", "only-sense")
    assert 0.9 < raw.confidence < tagged.confidence == 1
