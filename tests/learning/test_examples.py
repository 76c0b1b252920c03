import pytest

from graphwsd.base.errors import GraphwsdError, InputError
from graphwsd.learning.examples import is_sample, read_examples
from graphwsd.learning.words import inflections, with_pos

SAMPLE = """<?xml version="1.0"?><corpus lang='english'>
<lexelt item="bank.n">
<instance id="bank.1" docsrc="R&D">
<answer instance="bank.1" senseid="river"/><answer instance="bank.1" senseid="U"/>
<context>Reeds &amp; rushes grew on the <head>banks</head> of the river.</context>
</instance>
<instance id='bank.2'>
<answer instance='bank.2' senseid='money'/>
<context> <wf pos='"'>"</wf> <wf pos="DT">the</wf> <head> <wf pos="NN">bank</wf></head>
<wf pos="VBD">lent</wf> <wf pos="POS">'s</wf></context>
</instance>
</lexelt></corpus>
"""


def shown(examples):
    return [
        (e.word, " ".join(token.text for token in e.context[e.first : e.stop]), e.first, *e.labels)
        for e in examples
    ]


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("plant.n", "plant plants"),
        ("goose.n", "goose geese gooses"),
        ("party.n", "party parties"),
        ("serve.v", "serve serves served serving"),
        ("plan.v", "plan plans planned planning"),
        ("see.v", "see sees saw seen seeing"),
        ("hard.a", "hard harder hardest"),
        ("set_up.v", "set_up sets_up setting_up"),
    ],
)
def test_inflections(wordnet, word, forms):
    assert inflections(word, wordnet) == set(forms.split())


def test_a_word_has_its_commonest_part_of_speech(wordnet):
    words = [with_pos(word, wordnet) for word in ("Serve", "serve.n", "hard", "Acme Zorb")]
    assert words == ["serve.v", "serve.n", "hard.a", "acme_zorb.n"]


@pytest.mark.parametrize(
    "content",
    [
        b"text,word,label\nA caf\xc3\xa9 plant grew,plant,living\nPlants closed,plant,factory\n",
        b"A caf\xc3\xa9 plant grew,plant,living\nPlants closed,plant,factory",
        b"My list;;\r\n\r\nSense;Text;Word\r\nliving;A caf\xe9 plant grew;Plant\r\n;;\r\n"
        b"factory;Plants closed; plants \r\n",
        "Label\tLemma\tSentence\tNotes\nliving\tplant\tA café plant grew\n"
        "factory\tplant\tPlants closed\tsure\n".encode("utf-16"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(wordnet, tmp_path, content):
    (tmp_path / "a.CSV").write_bytes(content)
    examples = read_examples(tmp_path / "a.CSV", wordnet)
    assert shown(examples) == [
        ("plant.n", "plant", 2, "living"),
        ("plant.n", "Plants", 0, "factory"),
    ]
    assert examples[0].context[1].text == "café"


def test_labels_that_differ_in_case_are_one(wordnet):
    rows = [("a plant", "plant", label) for label in ("Living", "living.", "living", "living")]
    assert [e.labels for e in read_examples(rows, wordnet)] == [("living",)] * 4


def test_a_sense_can_be_named_in_any_way(wordnet):
    labels = ("bank%1:17:01::", "Bank.n.01", "09213565-n")
    examples = read_examples([("Two banks", "banks", label) for label in labels], wordnet)
    assert shown(examples) == [("bank.n", "banks", 1, "bank%1:17:01::")] * 3


def test_senses_beside_own_labels_are_labels_too(wordnet):
    rows = [("an apple", "apple", "apple.n.01"), ("at Apple", "apple", "company")]
    assert [e.labels[0] for e in read_examples(rows, wordnet)] == ["apple.n.01", "company"]


def test_which_occurrence_is_meant(wordnet, example_table, capsys):
    rows = [("A plant by the plant", "x", "2"), ("A plant by the plant", "y", "")]
    path = example_table(rows, ("sentence", "label", "occurrence"))
    assert [e.first for e in read_examples(path, wordnet, words=["plant"])] == [4, 1]
    assert "more than once: 1, from line 3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("A transplant", "plant", "x"), "line 10: the word 'plant' is not in its sentence"),
        (("A plant", "plant"), "line 10: this row has no label"),
        (("Well", " a plant", "plant", "x"), "line 10: this row has 4 cells, not 3"),
        (("A plant", "plant", "bank.n.01"), "line 10: bank.n.01 is not a sense of 'plant'"),
        (("A plant", "plant", "plant.n.99"), "line 10: Unknown sense 'plant.n.99'"),
    ],
)
def test_a_bad_row_is_named(wordnet, example_table, plant_rows, row, message):
    with pytest.raises(InputError, match=message):
        read_examples(example_table([*plant_rows, row]), wordnet)


def test_a_missing_column_an_empty_table_and_a_missing_word(wordnet, example_table, plant_rows):
    with pytest.raises(InputError, match="line 1: the header has no column `word`"):
        read_examples(example_table([("A plant", "x")], ("sentence", "label")), wordnet)
    with pytest.raises(InputError, match="no tagged examples"):
        read_examples(example_table([]), wordnet)
    with pytest.raises(GraphwsdError, match="no examples of 'bank'"):
        read_examples(example_table(plant_rows), wordnet, words=["bank"])


def test_a_lexical_sample_tagged_or_plain(wordnet, tmp_path):
    (path := tmp_path / "bank.xml").write_text(SAMPLE)
    plain, tagged = examples = read_examples(path, wordnet)
    assert is_sample(path)
    assert shown(examples) == [("bank.n", "banks", 6, "river", "U"), ("bank.n", "bank", 2, "money")]
    assert plain.context[1].text == "&"
    assert [token.text for token in tagged.context] == ['"', "the", "bank", "lent", "'s"]
    assert tagged.context[3][3:5] == ("VERB", "lend")


def test_a_lexical_sample_with_its_answers_apart(wordnet, tmp_path):
    (path := tmp_path / "bank.xml").write_text(SAMPLE.replace("senseid", "other"))
    (keys := tmp_path / "key").write_text("bank.n bank.1 a/0.5 b/0.5\nbank.n bank.2 c !! sure\n")
    assert [e.labels for e in read_examples(path, wordnet, gold=keys)] == [("a", "b"), ("c",)]
    with pytest.raises(InputError, match=r"line 3: instance bank.1 has no answer"):
        read_examples(path, wordnet)


def test_an_instance_without_a_head_is_named(wordnet, tmp_path):
    (path := tmp_path / "bank.xml").write_text(SAMPLE.replace("<head> ", ""))
    with pytest.raises(InputError, match=r"line 7: instance bank.2 has no <head>"):
        read_examples(path, wordnet)
