import gzip
import lzma
import shutil

import pytest

from graphwsd.base.errors import InputError
from graphwsd.lexicon.relations import is_added
from graphwsd.loaders import lmf
from graphwsd.loaders.sources import carried_over
from tests.wordnets_fixtures import LMF

BODY = LMF[LMF.index("<LexicalResource") :]
LEXICON = LMF[LMF.index("<Lexicon ") : LMF.index("</LexicalResource>")]


@pytest.fixture
def tiny(read, sources):
    return read(sources / "tiny.xml")


@pytest.fixture
def parse(read, tmp_path):
    def parse(text, **options):
        (tmp_path / "other.xml").write_text(text, "utf-8")
        return read(tmp_path / "other.xml", **options)

    return parse


def test_entries_of_one_word_are_joined_in_princetons_order_with_its_counts(tiny, wordnet):
    assert (tiny.meta["title"], tiny.meta["language"]) == ("Tiny 1", "en")
    theirs = {sense.key: sense.count for sense in wordnet.senses("earth")}
    assert [(s.key, s.count, s.synset.id, s.synset.name) for s in tiny.senses("earth")] == [
        ("earth%1:17:00::", theirs["earth%1:17:00::"], "90000001-n", "earth.n.01"),
        ("earth%1:27:00::", theirs["earth%1:27:00::"], "90000002-n", "earth.n.02"),
        ("earth%1:15:09::", 0, "90000003-n", "bull's_eye.n.01"),
    ]
    assert theirs["earth%1:27:00::"] > 0


def test_keys_come_from_ids_or_metadata_or_are_made(tiny):
    assert [key for key in tiny.sense_keys if not key.startswith("earth%")] == [
        "bull's_eye%1:15:00::",
        "earthy%5:00:00:good_old:00",
        "orbit%90000006-v",
        "planet%1:17:00::",
    ]


def test_synsets_keep_their_texts(tiny):
    earth = tiny.synset("earth.n.01")
    assert (earth.lemmas, earth.definition, earth.examples, earth.lexfile) == (
        ["Earth", "earth"],
        "our planet, café and all",
        ["the Earth turns"],
        "noun.object",
    )
    assert tiny.synset("90000003-n").lemmas == ["bull's_eye", "Earth"]
    assert tiny.synset("90000005-a").name == "earthy.s.01"
    assert tiny.exceptions == {("bulls'_eyen", "n"): ["bull's_eye"]}


def test_relations_get_our_names_once_each_and_none_counts_as_added(tiny):
    graph = tiny.to_networkx()
    name = graph.nodes(data="synset")
    found = [
        (name[a], e["relation"], name[b], e["origin"], e["source_key"])
        for a, b, e in graph.edges(data=True)
    ]
    assert sorted(found) == [
        ("earth.n.01", "derivation", "earthy.s.01", "wordnet", "earth%1:17:00::"),
        ("earth.n.01", "instance_hypernym", "planet.n.01", "wordnet", ""),
        ("earth.n.02", "substance_holonym", "earth.n.01", "wordnet", ""),
        ("earth.n.02", "usage_domain", "planet.n.01", "wordnet", ""),
        ("orbit.v.01", "cause", "t-move", "wordnet", ""),
        ("orbit.v.01", "entailment", "t-move", "wordnet", ""),
        ("orbit.v.01", "other", "planet.n.01", "agent", "orbit%90000006-v"),
        ("orbit.v.01", "verb_group", "t-move", "wordnet", ""),
    ]
    assert not any(map(is_added, tiny.edges.relations))


def test_what_carried_over_is_counted(tiny):
    links = tiny.edges.only({"gloss"})
    assert (0, 3) in zip(links.source, links.target, strict=True)  # Earth's gloss has `planet`
    assert carried_over(tiny) == (
        f"From WordNet 3.0: 4 matching sense keys, 4 counts, {len(links)} gloss links, "
        "4 synset vectors."
    )


def test_a_wordnet_with_counts_keeps_its_own(parse):
    sense = '<Sense id="t-2" synset="t-90000006-v">'
    lexicon = parse(LMF.replace(sense, sense + "<Count>7</Count>"))
    assert lexicon.senses("orbit")[0].count == lexicon.sense_count.sum() == 7


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml.gz", gzip.compress(LMF.encode())),
        ("A.XML.XZ", lzma.compress(LMF.encode())),
        ("no-ending", LMF.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.xml", LMF.replace("UTF-8", "utf-16").encode("utf-16")),
        ("a.xml", BODY.encode()),
        ("a.xml", f"<?xml version='1.0'?>\n<!-- mine -->\n\n{BODY}".encode()),
    ],
    ids=["gz", "xz", "windows", "utf-16", "no header", "another header"],
)
def test_however_it_is_saved(read, tiny, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert read(tmp_path / name).digest == tiny.digest


@pytest.mark.parametrize("format", ["zip", "xztar", "gztar"])
def test_a_package_in_an_archive(read, tiny, sources, format):
    (sources / "package").mkdir()
    shutil.copy(sources / "tiny.xml", sources / "package")
    (sources / "package" / "LICENSE").write_text("CC0")
    archive = sources / shutil.make_archive(sources / "packed", format, sources, "package")
    lexicon = read(archive)
    assert (lexicon.digest, lexicon.meta["source"]) == (tiny.digest, str(archive.resolve()))
    archive.write_bytes(archive.read_bytes()[:300])
    with pytest.raises(InputError, match="this archive is damaged or cut short"):
        read(archive)


def test_no_dtd_is_read_and_no_entity_resolved(parse, tiny, tmp_path):
    (tmp_path / "own.dtd").write_text('<!ATTLIST Synset lexfile CDATA "from.the.dtd">')
    doctype = f'<!DOCTYPE LexicalResource SYSTEM "{(tmp_path / "own.dtd").as_uri()}">\n'
    assert parse(doctype + BODY).digest == tiny.digest
    with pytest.raises(InputError, match=r"line 2: entities such as 'e' are not read"):
        parse('<!DOCTYPE LexicalResource [\n<!ENTITY e "soil">]>' + BODY.replace("soil", "&e;"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LMF.replace("café", "caf&eacute;"), r"line 28: entities such as 'eacute'"),
        (LMF.replace("soil</Definition>", "soil"), r"line 33: .*XML \(mismatched tag\)"),
        (BODY.replace("soil</Definition>", "soil"), r"line 31: .*XML \(mismatched tag\)"),
        (LMF.replace("<Form ", "<Shape "), r"line 17: WN-LMF has no element Shape"),
        (LMF[:1500], r"line \d+: this is not well-formed"),
        (LMF.replace(' language="en-GB"', ""), "the Lexicon has no language"),
        (LMF.replace(' synset="t-of-p"', ""), "the Sense has no synset"),
        (LMF.replace('target="t-1"', 'target="t-9"'), "it refers to 't-9', which it lacks"),
        (LMF.replace('Synset id="t-move"', 'Synset id="t-of-p"'), "synset 't-of-p' twice"),
        ("<LexicalResource></LexicalResource>", "it has no Lexicon"),
    ],
    ids=lambda value: value[:30] if len(value) < 70 else "",
)
def test_a_fault_is_named(parse, text, message):
    with pytest.raises(InputError, match=rf"other\.xml.*{message}"):
        parse(text)


def test_a_file_over_the_limit_is_refused(parse, monkeypatch):
    monkeypatch.setattr(lmf, "MAX_ELEMENTS", 5)
    with pytest.raises(InputError, match="over the limit of 5 entries"):
        parse(LMF)


def test_language_chooses_among_lexicons(parse):
    welsh = LEXICON.replace('"t" label="Tiny" language="en-GB"', '"c" label="Bach" language="cy"')
    both = LMF.replace(LEXICON, LEXICON + welsh)
    with pytest.raises(
        InputError, match=r"holds t \(en-GB\), c \(cy\). Choose one with --language"
    ):
        parse(both)
    assert parse(both, language="cy").meta["title"] == "Bach 1"


def test_words_without_relations_lie_on_princetons_network(parse, wordnet):
    lexicon = parse("""<LexicalResource>
        <Lexicon id="omw-fr" label="Petit" language="fr" email="" license="" version="1.4">
        <Requires id="omw-en" version="1.4"/>
        <LexicalEntry id="e"><Lemma writtenForm="chien" partOfSpeech="n"/>
        <Sense id="s" synset="omw-fr-02084071-n"/></LexicalEntry>
        <Synset id="omw-fr-02084071-n" ili="i46360" partOfSpeech="n"/>
        </Lexicon></LexicalResource>""")
    [sense] = lexicon.senses("chien")
    assert (sense.key, sense.synset.name) == ("chien%02084071-n", "dog.n.01")
    assert lexicon.meta["network_digest"] == wordnet.meta["network_digest"]
