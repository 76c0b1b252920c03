import pytest

from graphwsd import Disambiguator
from graphwsd.base.errors import GraphwsdError, InputError
from graphwsd.loaders import omw
from graphwsd.loaders.sources import read_source
from tests.wordnets_fixtures import TAB

NO_HEADER = TAB.partition("\n")[2]


@pytest.fixture(scope="module")
def spanish(wordnet, tmp_path_factory):
    path = tmp_path_factory.mktemp("omw") / "spa.tab"
    path.write_text(TAB, "utf-8")
    return read_source(path, lambda: wordnet)


@pytest.fixture
def draft(wordnet, tmp_path, monkeypatch):
    """What is read of a text, without the seconds that laying it on all of WordNet takes."""
    monkeypatch.setattr(omw.Draft, "translation", lambda self, *_: self)

    def draft(text, language=None, encoding="utf-8"):
        (tmp_path / "a.tab").write_bytes(text.encode(encoding))
        return omw.read_omw(tmp_path / "a.tab", language, wordnet)

    return draft


def test_the_words_lie_on_princetons_synsets_the_commonest_first(spanish, wordnet):
    assert (spanish.meta["title"], spanish.meta["language"]) == ("Pequeño (spa)", "spa")
    assert list(spanish.words) == [
        *("atún.n", "banco.n", "dinero.n", "enorme.a", "entidad_bancaria.n", "pez.n")
    ]
    assert [(sense.key, sense.synset.name) for sense in spanish.senses("banco")] == [
        ("banco%08420278-n", "depository_financial_institution.n.01"),
        ("banco%02828884-n", "bench.n.01"),
        ("banco%07995453-n", "school.n.07"),
    ]
    assert not spanish.sense_count.any()
    assert spanish.meta["network_digest"] == wordnet.meta["network_digest"]


def test_glosses_are_the_languages_own_where_it_has_them(spanish, wordnet):
    bank = spanish.synset("08420278-n")
    assert (bank.lemmas, bank.definition, bank.examples) == (
        ["banco", "entidad_bancaria"],
        "entidad que guarda dinero, y lo presta",
        ['fue al "banco" ayer'],
    )
    assert spanish.synset("bench.n.01").definition == wordnet.synset("bench.n.01").definition


@pytest.mark.parametrize(
    ("others", "synset"),
    [(["pez", "atún"], "school.n.07"), (["dinero"], "depository_financial_institution.n.01")],
)
def test_conllu_is_disambiguated_by_its_lemmas_and_tags(spanish, tmp_path, others, synset):
    words = [("Bancos", "banco", "NOUN"), ("de", "de", "ADP"), *((w, w, "NOUN") for w in others)]
    lines = ("\t".join([str(n), *word, *"______"]) for n, word in enumerate(words, 1))
    (tmp_path / "a.conllu").write_text("\n".join(lines) + "\n", "utf-8")
    found = list(Disambiguator(lexicon=spanish).read(tmp_path / "a.conllu"))
    assert [each.lemma for each in found] == ["banco", *others]
    assert found[0].synset == synset


def test_raw_text_is_refused(spanish):
    with pytest.raises(GraphwsdError, match=r"knows only English.*Give CoNLL-U"):
        Disambiguator("first-sense", lexicon=spanish).disambiguate("Un banco de peces")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TAB.replace("\n", "\r\n"), "utf-16"),
        (TAB, "cp1252"),
        (TAB.replace("spa:", ""), "utf-8-sig"),
        (TAB.replace("\t", ";").replace("\n", ";;\n\n"), "utf-8"),
        ("My words\n" + TAB.replace("CC0", "CC0\nid\ttype").replace(":lemma", ":Lemma"), "utf-8"),
        (TAB.replace("ú", "u\u0301"), "utf-8"),
    ],
    ids=["utf-16", "cp1252", "no prefix", "semicolons", "title and case", "combining accent"],
)
def test_however_it_is_saved(draft, text, encoding):
    assert draft(text, encoding=encoding) == draft(TAB)


def test_the_language_comes_from_the_lines_or_the_option(draft):
    assert draft(NO_HEADER).title == "a.tab (spa)"
    assert draft(NO_HEADER.replace("spa:", ""), "es").language == "es"
    mixed = draft(TAB + "02084071-n\tfra:lemma\tchien\n", "fra")
    assert [member.form for member in mixed.members] == ["chien"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TAB + "perro\tspa:lemma\t02084071-n\n", "line 15: a line is an id, a type and a text"),
        (TAB + "02084071-n\tfra:lemma\tchien\n", "it mixes fra, spa. Choose one with --language"),
        (NO_HEADER.replace("spa:", ""), "does not name its language"),
        ("02086723-n\tspa:lemma\tperro\n", "must be WordNet 3.0's, which lacks 1 of its 1"),
        ("# Mine\tspa\n02084071-n\tspa:def\t0\tun animal\n", "no line of the type `lemma`"),
        (TAB + "02084071-n\tlemma\tperro\tcan\n", "line 15: this line has too many cells"),
    ],
    ids=["order", "mixed", "no language", "WordNet 3.1", "no words", "two words"],
)
def test_a_fault_is_named(draft, text, message):
    with pytest.raises(InputError, match=message):
        draft(text)
