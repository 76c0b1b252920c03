import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import text_accuracy
from graphwsd import GraphwsdError, Lexicon
from graphwsd.text.analyser import Analyser
from graphwsd.text.document import Block, Sentence, Token
from graphwsd.text.morphology import Morphology
from graphwsd.text.readers.plain import from_text
from tests.made_up import lexicon_of

CASES = {
    "We ate hot dogs in New\nYork.": "eat.v hot_dog.n new_york.n",
    "The soup was hot. Dogs barked.": "soup.n hot.a dog.n bark.v",
    "They sleep in a tent.": "sleep.v tent.n",
    "Two attorneys general met their mothers-in-law.": "attorney_general.n meet.v mother-in-law.n",
    "The plane took off.": "plane.n take_off.v",
    "He walked the dog down the street.": "walk.v dog.n street.n",
    "She picked the children up and dropped them off.": "pick_up.v child.n drop_off.v",
    "He put his heavy winter coat on.": "put_on.v heavy.a winter.n coat.n",
    "She made up her mind.": "make_up_one's_mind.v",
    "It is an up-to-date X-ray.": "up-to-date.a x-ray.n",
    "The govern-\r\nment wrote a well-\nknown book.": "government.n write.v well-known.a book.n",
    "I have a dog, and it has eaten.": "have.v dog.n eat.v",
    "He can't, won't and shouldn't.": "",
    "His will is in the can.": "will.n can.n",
    "She drew water from the well.": "draw.v water.n well.n",
    "They were hoping, hopping, singing and dying.": "hope.v hop.v sing.v die.v",
    "The news about economics spread.": "news.n economics.n spread.v",
    "She found the leaves before he left.": "find.v leaf.n leave.v",
    "The US warned us about AIDS.": "us.n warn.v aids.n",
    "Who told the WHO?": "tell.v who.n",
    "He may march in March.": "march.v march.n",
    "Book the flight and park the car.": "book.v flight.n park.v car.n",
    "Light the fire and season the soup.": "light.v fire.n season.v soup.n",
    "He lay in bed, and the trash can go.": "lie.v bed.n trash.n go.v",
    "Stocks Fall on Trade Fears": "stock.n fall.v trade.n fear.n",
    "THE BANK RAISED ITS INTEREST RATES": "bank.n raise.v interest_rate.n",
    "Mrs. Baker and Zorblat met Einstein in Paris.": "mrs..n meet.v einstein.n paris.n",
    "See https://example.com/bank/river or bob@bank.com for $3.50.": "see.v",
    "My fiance\u0301e likes crème brûlée.": "fiancee.n like.v creme_brulee.n",
    "We dine at eight o’clock.": "dine.v o'clock.r",
    "bank": "bank.n",
    "bass": "bass.n",
    "?! … 🙂 \u200b": "",
}


@pytest.fixture(scope="module")
def analyser(wordnet):
    return Analyser(wordnet)


def analysed(analyser, text):
    return analyser.analyse(Block("", list(from_text(text).sentences))).sentences


def words(analyser, sentences):
    return " ".join(analyser.lexicon.words[t.word] for s in sentences for t in s.terms)


def given_words(analyser, *rows, **fields):
    """Each row is a token's text, and perhaps its tag, lemma and id."""
    tokens, at = [], 0
    for text, *rest in rows:
        tokens.append(Token(text, at, at + len(text), *rest))
        at += len(text) + 1
    sentence = Sentence(0, 0, " ".join(token.text for token in tokens), tokens=tokens, **fields)
    return words(analyser, analyser.analyse(Block("", [sentence])).sentences), sentence


@pytest.mark.parametrize("text", CASES)
def test_words(analyser, text):
    assert words(analyser, analysed(analyser, text)) == CASES[text]


def test_spans_tags_and_lemmas(analyser):
    [sentence] = analysed(analyser, "\ufeff🙂 He's turned the real\r\nestate down.")
    assert [term[1:5] for term in sentence.terms] == [
        (3, 7, 13, "turned"),
        (5, 18, 30, "real\r\nestate"),
    ]
    assert [token[3:5] for token in sentence.tokens[3:5]] == [("VERB", "turn"), ("DET", "the")]


@given(st.lists(st.sampled_from([*" ".join(CASES).split(), "-", "-\n", " ", " ", " ", "\ud800"])))
def test_terms_are_in_order_and_where_they_say(analyser, pieces):
    for text in ("".join(pieces), " ".join(pieces)):
        at = 0
        for term in (term for sentence in analysed(analyser, text) for term in sentence.terms):
            assert at <= term.start and text[term.start : term.end] == term.text
            at = term.end


def test_neither_neighbours_threads_nor_a_second_pass_change_anything(wordnet):
    cold = pickle.loads(pickle.dumps(Analyser(wordnet)))
    with ThreadPoolExecutor(8) as pool:
        alone = [s for each in pool.map(lambda text: analysed(cold, text), CASES) for s in each]
    block = Block("", [s for _ in range(12) for text in CASES for s in from_text(text).sentences])
    assert cold.analyse(block).sentences == alone * 12
    assert cold.analyse(block).sentences == alone * 12


def test_a_tiny_lexicon_with_new_words():
    names = "drink.v.01 milk.n.01 blorf.v.01 blorf_out.v.01 quantum_widget.n.01 zib-zab.a.01"
    analyser = Analyser(lexicon_of(dict.fromkeys(names.split(), "")))
    text = "We drink milk. She blorfed two quantum widgets. He blorfed it out. It is zib-zab."
    assert words(analyser, analysed(analyser, text)) == (
        "drink.v milk.n blorf.v quantum_widget.n blorf_out.v zib-zab.a"
    )


def test_given_tags_and_lemmas_are_obeyed(analyser):
    assert given_words(analyser, ["We"], ["saw"], ["logs"])[0] == "see.v log.n"
    assert given_words(analyser, ["We"], ["saw", "VERB", "saw"], ["logs"])[0] == "saw.v log.n"
    assert given_words(analyser, ["We"], ["saw", "NOUN"], ["dogs", "X"])[0] == "saw.n"
    assert given_words(analyser, ["left", "VERB", "unheard-of-lemma"])[0] == "leave.v"


def test_marked_targets_are_found_under_other_spellings_or_counted(analyser):
    found, sentence = given_words(
        analyser,
        ["is", "VERB", "be"],
        ["cafés", "NOUN", "cafés", "a"],
        ["well known", "ADJ", "well_known", "b"],
        ["run", "", "run", "c"],
        ["geese", "NOUN", "", "d"],
        ["blorf", "NOUN", "blorf", "e"],
        ["in", "ADP", "in"],
        marks_targets=True,
    )
    assert found == "be.v cafe.n well-known.a run.v goose.n"
    assert [term.target for term in sentence.terms] == [False, True, True, True, True]
    assert sentence.unknown_targets == 1


def test_another_language_takes_only_what_is_given():
    made = lexicon_of({"banco.n.01": "", "café.n.01": "", "mesa.n.01": ""})
    analyser = Analyser(Lexicon({**made.meta, "language": "es"}, made.arrays))
    rows = ["bancos", "NOUN", "banco"], ["cafés", "NOUN", "café"], ["mesas", "NOUN", "mesas"]
    assert given_words(analyser, *rows)[0] == "banco.n café.n"
    with pytest.raises(GraphwsdError, match="Give CoNLL-U with lemmas and tags"):
        analysed(analyser, "el banco")


def test_lemmas_without_context(wordnet):
    forms = ["geese", "Rated", "boss", "physics", "gave up", "heads of state", "co-operated", "Xq"]
    assert [*map(Morphology(wordnet).lemma, forms)] == [
        "goose", "rate", "boss", "physics", "give_up", "head_of_state", "cooperate", "xq",
    ]  # fmt: skip


def test_accuracy_on_the_treebank_and_on_multiwords(analyser, data):
    _, size, recall, precision = next(text_accuracy.treebank_rows(analyser, "dev"))
    assert (size, float(recall) >= 94.5, float(precision) >= 94) == (9527, True, True)
    _, size, recall, precision = next(text_accuracy.multiword_rows(analyser))
    assert (size, float(recall) >= 91, float(precision) >= 83) == (1115, True, True)
