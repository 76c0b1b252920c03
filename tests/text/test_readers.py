import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import datasets
from graphwsd import Disambiguator
from graphwsd.base.errors import InputError
from graphwsd.formats.conllu import FORMAT
from graphwsd.text import document
from graphwsd.text.readers import read_documents


def conllu(*lines):
    """Short rows, separated by spaces, with `_` for the columns that they lack."""
    rows = (x if x[:1] in ("#", "") else "\t".join([*x.split(), *"_" * 10][:10]) for x in lines)
    return "".join(row + "\n" for row in rows)


SAMPLES = {
    "text": "Dogs gave up.\r\n",
    "lines": "Dogs bark.\n\nCats purr.",
    "jsonl": '{"id": 7, "text": "Dogs bark."}\n\n{"Text": "Cats purr."}\n'
    '"Hens ate eggs."\n{"text": null}',
    "conllu": conllu(
        *("# newdoc id = a", "# text = Dogs  don't give up", "1 Dogs dog NOUN", "2-3 don't"),
        *("2 do do AUX", "3 n't not PART", "3.1 x", "4 give give VERB", "5 up up ADP", ""),
        *("1 Cats _ _ NNS _ _ _ _ SpaceAfter=No", "2 !", "", "# newdoc", "1 Hens", ""),
    ),
    "wsd-xml": """<?xml version="1.0"?><corpus><text id="d"><sentence id="s">
<wf lemma="the" pos="DET">The</wf><wf lemma="cat" pos="NOUN">cat&apos;s</wf>
<instance id="t1" lemma="hot_dog" pos="NOUN">hot dogs</instance>
<instance id="t2" lemma="blorf" pos="VERB">blorf</instance></sentence></text></corpus>""",
    "ukb": "c1\nman#n#w1#0 kill#v#w2#1#0.5 02121620-n##x#2 cat##w3#3\n\nc2\nhen#n#w1#1\n",
}
EXPECTED = {
    "text": [("f", 0, "dog", ""), ("f", 5, "give_up", "")],
    "lines": [
        *[("f:1", 0, "dog", ""), ("f:1", 5, "bark", "")],
        *[("f:3", 0, "cat", ""), ("f:3", 5, "purr", "")],
    ],
    "jsonl": [
        *[("7", 0, "dog", ""), ("7", 5, "bark", ""), ("f:3", 0, "cat", ""), ("f:3", 5, "purr", "")],
        *[("f:4", 0, "hen", ""), ("f:4", 5, "eat", ""), ("f:4", 9, "egg", "")],
    ],
    "conllu": [
        *[("a", 0, "dog", ""), ("a", 12, "give_up", ""), ("a", 20, "cat", "")],
        ("f:2", 0, "hen", ""),
    ],
    "wsd-xml": [("d", 10, "hot_dog", "t1")],
    "ukb": [("c1", 4, "kill", "w2"), ("c1", 9, "cat", "w3"), ("c2", 0, "hen", "w1")],
}


@pytest.fixture(scope="module")
def wsd(wordnet):
    return Disambiguator("first-sense", lexicon=wordnet)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("readers") / "f"


@pytest.mark.parametrize("format", SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_formats(wsd, file, format, encoding):
    text = SAMPLES[format] if encoding == "utf-8" else SAMPLES[format].replace("\n", "\r\n")
    file.write_bytes(text.encode(encoding))
    found = [
        (a.doc.replace(str(file), "f"), a.start, a.lemma, a.instance)
        for a in wsd.read(file, format)
    ]
    assert found == EXPECTED[format]


@pytest.mark.parametrize("format", SAMPLES)
@pytest.mark.parametrize("text", ["", " \r\n\n"])
def test_empty_input_gives_nothing(cli, format, text):
    assert cli.rows("disambiguate", "-m", "first-sense", "--input-format", format, input=text) == []


def test_a_folder_is_read_in_order_by_endings(wsd, tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "b.txt").write_text("the hen")
    (tmp_path / "a" / "c.XML.gz").write_bytes(gzip.compress(SAMPLES["wsd-xml"].encode()))
    found = [(a.doc, a.lemma) for a in wsd.read(tmp_path)]
    assert found == [("d", "hot_dog"), (str(tmp_path / "b.txt"), "hen")]


def test_targets_without_a_sense_are_counted(cli):
    options = ("-m", "first-sense", "--input-format", "wsd-xml", "--format", "keys")
    result = cli("disambiguate", *options, input=SAMPLES["wsd-xml"])
    assert result.stdout == "t1 hot_dog%1:18:00::\n"
    assert result.stderr == "Targets without a sense in the lexicon: 1\n"


FAULTS = [
    ("jsonl", '{"text": "a"}\n{"text": ', "line 2: this is not JSON"),
    ("jsonl", '{"body": "a"}', "line 1: there is no field"),
    ("jsonl", "[" * 100_000, "line 1: this is not JSON"),
    ("jsonl", "1" * 5000, "line 1: this is not JSON"),
    ("conllu", "# text = a\n1 a a DET", "line 2: CoNLL-U needs 10 columns"),
    ("conllu", conllu("1 a", "1 b"), "line 2: expected word 2, not 1"),
    ("conllu", conllu("² a"), "line 1: a word's line begins with its number"),
    ("conllu", conllu("1-2 a"), "line 1: this sentence has no words"),
    ("conllu", conllu(*(f"{n} a" for n in range(1, 10_002))), "line 10001: .* 10,000 tokens"),
    ("ukb", "c\nman#n#w1#1 cat#n", "line 2: 'cat#n' is not lemma#pos#id#control"),
    ("ukb", "c\n" + "a" * 10_001 + "#n#w#1", "line 2: a token is over the limit"),
    ("wsd-xml", "<corpus>\n<text></corpus>", "line 2: this is not well-formed XML"),
    ("wsd-xml", "<corpus>\n<instance>a</instance>", "line 2: this <instance> has no id"),
    ("wsd-xml", "<html>Hello</html>", "add --input-format text"),
    ("wsd-xml", "<a>" * 101, "nested over the limit of 100"),
    ("wsd-xml", "<a><wf>" + "x" * 300_000, "a token is over the limit"),
    ("wsd-xml", '<?xml version="1.0" encoding="nonesuch"?><a/>', "unknown encoding"),
    ("wsd-xml", '<!DOCTYPE a [<!ENTITY x "y">]><a><wf>&x;</wf></a>', "entities such as 'x'"),
]


@pytest.mark.parametrize(("format", "text", "message"), FAULTS, ids=[each[2] for each in FAULTS])
def test_faults_are_named(wsd, file, format, text, message):
    file.write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        list(wsd.read(file, format))


def test_a_dtd_is_not_opened(wsd, file):
    dtd = file.with_name("own.dtd")
    dtd.write_text('<!ENTITY x "cat">')
    file.write_text(f'<!DOCTYPE a SYSTEM "{dtd}"><a><instance id="1">dog</instance></a>')
    assert [a.lemma for a in wsd.read(file, "wsd-xml")] == ["dog"]
    file.write_text(file.read_text().replace("dog<", "&x;<"))
    with pytest.raises(InputError, match="entities such as 'x' are not read"):
        list(wsd.read(file, "wsd-xml"))


def test_a_whole_document_has_a_limit(file, monkeypatch):
    monkeypatch.setattr(document, "MAX_DOCUMENT_TOKENS", 5000)
    file.write_text("One two three four five. " * 1001)
    assert len(list(document.blocks(read_documents(file)))) == 6
    with pytest.raises(InputError, match="takes up to 5,000 words"):
        list(document.blocks(read_documents(file), None))


EDITS = st.tuples(
    st.integers(0, 400),
    st.integers(0, 12),
    st.sampled_from([*'\t\n\r #_-.019<>/"\\&²\ufeff\x1c\x85', "", "\n\n", "<wf>", "\\ud800"]),
)


@pytest.mark.parametrize("format", SAMPLES)
@settings(max_examples=100)
@given(st.lists(EDITS, max_size=4))
def test_damaged_input_gives_sound_conllu_or_one_message(wsd, file, format, edits):
    text = SAMPLES[format]
    for at, size, new in edits:
        at %= len(text) + 1
        text = text[:at] + new + text[at + size :]
    file.write_bytes(text.encode())
    try:
        blocks = list(wsd.blocks(read_documents(file, format)))
    except InputError as error:
        assert str(error).startswith(str(file))
        return
    written = "".join(FORMAT.render(block, wsd.annotate(block), ()) for block in blocks)
    file.write_bytes(written.encode(errors="backslashreplace"))
    again = [len(s.tokens) for each in read_documents(file, "conllu") for s in each.sentences]
    assert again == [len(s.tokens) for block in blocks for s in block.sentences if s.tokens]


def test_first_sense_answers_all_of_all(wsd, data):
    lines = datasets.all_words().with_name("ALL.gold.key.txt").read_text().splitlines()
    gold = {id: keys for id, *keys in map(str.split, lines)}
    right = [a.key in gold[a.instance] for a in wsd.read(datasets.all_words())]
    assert (len(right), sum(right)) == (7253, 4728)
