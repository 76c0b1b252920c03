import pytest

from graphwsd import Disambiguator
from graphwsd.base.errors import InputError
from tests.wordnets_fixtures import DICTIONARY, GRAPH


@pytest.fixture
def parse(read, tmp_path):
    def parse(graph=GRAPH, dictionary=DICTIONARY, language=None):
        (tmp_path / "graph.txt").write_text(graph, "utf-8")
        (tmp_path / "words.txt").write_text(dictionary, "utf-8")
        return read(tmp_path / "graph.txt", tmp_path / "words.txt", language)

    return parse


def test_the_dictionary_gives_senses_the_heaviest_first(parse):
    lexicon = parse()
    assert [(s.key, s.count, s.synset.name) for s in lexicon.senses("python")] == [
        ("python%language-n", 2, "python.n.01"),
        ("python%snake-n", 1, "python.n.02"),
    ]
    assert lexicon.synset("troupe-n").lemmas == ["Monty_Python"]
    assert lexicon.senses("compile")[0].pos == "v"


def test_the_graph_keeps_weights_and_types(parse):
    edges = parse().to_networkx().edges(data=True)
    assert [(a, b, e["relation"], e["weight"], e["origin"]) for a, b, e in edges] == [
        ("language-n", "compile-v", "other", 1, "isUsedBy"),
        ("lizard-n", "reptile-n", "other", 0.5, "zoo"),
        ("snake-n", "reptile-n", "hypernym", 1, "ukb"),
    ]


@pytest.mark.parametrize("method", ["ppr", "degree"])
def test_the_graph_decides(parse, method):
    wsd = Disambiguator(method, lexicon=parse())
    assert not len(wsd.source.added_edges)
    assert wsd.disambiguate("The pythons ate a lizard.")[0].id == "snake-n"
    assert wsd.disambiguate("We compiled the python.")[1].id == "language-n"


def test_probabilities_and_concepts_with_colons(parse):
    lexicon = parse("u:GO:01 v:GO:02\n", "cell GO:01:0.25 GO:02:0.75\ngene GO:01\n")
    senses = [*lexicon.senses("cell"), *lexicon.senses("gene", "n")]
    assert [(s.synset.id, s.count) for s in senses] == [("GO:02", 75), ("GO:01", 25), ("GO:01", 0)]


def test_princetons_ids_bring_its_keys_and_glosses(parse, wordnet):
    lexicon = parse("u:eng-30-02084071-n v:eng-30-02083346-n\n", "dog eng-30-02084071-n:3\n")
    [dog] = lexicon.senses("dog")
    assert (dog.key, dog.count, dog.synset.id) == ("dog%1:05:00::", 3, "02084071-n")
    assert dog.synset.definition == wordnet.synset("dog.n.01").definition
    assert dog.synset.related("other")[0].name == "canine.n.02"


def test_however_it_is_typed(parse):
    def retyped(text):
        return "\ufeff# mine\r\n\r\n" + text.replace(" ", " \t").replace("\n", " \r\n\r\n")

    assert parse(retyped(GRAPH), retyped(DICTIONARY)).digest == parse().digest


@pytest.mark.parametrize(
    ("graph", "dictionary", "message"),
    [
        (GRAPH + "u:a\n", DICTIONARY, "graph.txt, line 4: an edge is `u:CONCEPT v:CONCEPT`"),
        (GRAPH + "u:a v:b w:-1\n", DICTIONARY, "graph.txt, line 4: a weight is .* not '-1'"),
        (GRAPH + "u:a v:b w:nan\n", DICTIONARY, "graph.txt, line 4: a weight is .* not 'nan'"),
        (GRAPH, "python\n", "words.txt, line 1: an entry is a lemma and its concepts"),
        (GRAPH, "python snake-n:many\n", "words.txt, line 1: a weight is .* not 'many'"),
        (GRAPH, "python boa-n\n", "words.txt: none of its concepts, such as 'boa-n', is in"),
        (GRAPH, "\n", "words.txt: this dictionary has no words"),
    ],
    ids=["no v", "negative", "nan", "no concept", "no number", "another graph", "empty"],
)
def test_a_fault_is_named(parse, graph, dictionary, message):
    with pytest.raises(InputError, match=message):
        parse(graph, dictionary)
