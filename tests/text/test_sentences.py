import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphwsd.text.sentences import MAX_SENTENCE, split_sentences
from graphwsd.text.tokens import normal_form, spans, tokenise

PIECES = st.sampled_from(
    [
        *" .!?\n\r\f\"'’-,/@&\u0301\u2028\ufeff🙂",
        "The",
        "Dr",
        "cat",
        "n't",
        "3",
        "x " * 700,
        " " * 300,
    ]
)
TEXTS = st.lists(PIECES, max_size=40).map("".join) | st.text()


@pytest.mark.parametrize(
    "parts",
    [
        ["It rained. ", "Did it? ", "Yes!"],
        ["Dr. Lee met J. R. Smith at 5 p.m. on Jan. 3. ", "They talked."],
        ["He left the U.S. ", "Then he came back to the U.S. Army."],
        ["“Shut it.” ", "She did."],
        ['"Why?" he asked... and left.'],
        ["it was late. ", "we left"],
        ["It cost 3.50 at www.shop.com, see No. 5."],
        ["The river ran past the old mill and down to New\r\nYork, where it met the\nAtlantic."],
        ["Bank Raises Rates\n", "Investors sold."],
        ["Things to buy:\n", "- milk\n", "- bread\n", "1. Eggs"],
        ["no full stop\n \n", "here"],
        ["We ate.", "Then we slept."],
    ],
)
def test_sentences(parts):
    assert [s.text for s in split_sentences(["".join(parts)])] == [part.strip() for part in parts]


def test_paragraphs_are_parted_by_blank_lines():
    sentences = split_sentences(["\n\nOne. Two.\r\nThree.\r\n\r\n\r\nFour."])
    assert [(s.index, s.paragraph, s.start) for s in sentences] == [
        (0, 0, 2), (1, 0, 7), (2, 0, 13), (3, 1, 25),
    ]  # fmt: skip


@pytest.mark.parametrize("unit", ["word ", "x", ".", "a,", "\u2028", "word\n"])
def test_text_without_an_end_is_cut_and_nothing_is_lost(unit):
    text = "a" + unit * 50_000 + "z"
    sentences = list(split_sentences([text]))
    assert max(len(sentence.text) for sentence in sentences) <= MAX_SENTENCE
    assert "".join("".join(s.text for s in sentences).split()) == "".join(text.split())


def test_a_stream_is_read_only_as_far_as_needed():
    endless = iter(lambda: "and on " * 100, None)
    assert next(split_sentences(endless)).text.startswith("and on and on")


@given(TEXTS, st.integers(1, 500))
def test_offsets_are_exact_wherever_the_chunks_end(text, size):
    sentences = list(split_sentences([text]))
    assert sentences == list(split_sentences(text[i : i + size] for i in range(0, len(text), size)))
    assert all(s.text and text[s.start : s.start + len(s.text)] == s.text for s in sentences)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("We won't, can’t; it's Jo’s.", "We wo n't , ca n’t ; it 's Jo ’s ."),
        ("'angry' dogs' o'clock", "' angry ' dogs ' o'clock"),
        ("well-known e-mail--now", "well - known e-mail -- now"),
        ("Mr. Li, e.g. U.S. AT&T", "Mr. Li , e.g. U.S. AT&T"),
        ("$3.50 (1,200%) 9:30", "$ 3.50 ( 1,200 % ) 9:30"),
        ("see https://a.org/b?c=1, x@y.org.", "see https://a.org/b?c=1 , x@y.org ."),
        ("<b>cat</b>&nbsp;dog&amp;hen<3", "<b> cat </b> &nbsp; dog &amp; hen < 3"),
        ("_nai\u0308ve_ 🙂cat", "_ nai\u0308ve _ 🙂 cat"),
    ],
)
def test_tokens(text, tokens):
    assert tokenise(text) == tokens.split()


@given(TEXTS)
def test_tokens_cover_all_that_shows(text):
    texts, starts, ends = spans(text, 7)
    assert [text[a - 7 : b - 7] for a, b in zip(starts, ends, strict=True)] == texts
    assert "".join(texts) == "".join(text.split()).replace("\ufeff", "").replace("\u200b", "")


def test_normal_form():
    forms = ["O’Clock", "Cafe\u0301", "ﬁsh", "hy\u00adphen", "govern-\r\n ment", "``"]
    assert [*map(normal_form, forms)] == ["o'clock", "café", "fish", "hyphen", "govern-ment", '"']
