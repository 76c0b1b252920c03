"""Tiny wordnets in each format, and a home in which to set them up."""

import shutil

import pytest

from graphwsd.lexicon.names import index_path
from graphwsd.loaders.sources import read_source

LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.3.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="t" label="Tiny" language="en-GB" email="" license="" version="1">
<LexicalEntry id="t-Earth-n"><Lemma writtenForm="Earth" partOfSpeech="n"/>
  <Sense id="t-earth__1.17.00.." synset="t-90000001-n"/>
  <Sense id="t-earth__1.15.09.." synset="t-90000003-n"/></LexicalEntry>
<LexicalEntry id="t-earth-n"><Lemma writtenForm="earth" partOfSpeech="n"/>
  <Sense id="t-earth__1.27.00.." synset="t-90000002-n">
    <SenseRelation relType="exemplifies" target="t-90000004-n"/></Sense>
  <Sense id="t-earth__1.17.09.." synset="t-90000001-n">
    <SenseRelation relType="derivation" target="t-earthy__5.00.00.good-sp-old.00"/></Sense>
</LexicalEntry>
<LexicalEntry id="t-planet-n"><Lemma writtenForm="planet" partOfSpeech="n"/>
  <Sense id="t-1" synset="t-90000004-n" dc:identifier="planet%1:17:00::"/></LexicalEntry>
<LexicalEntry id="t-eye-n"><Lemma writtenForm="bull&apos;s eye" partOfSpeech="n"/>
  <Form writtenForm="bulls' eyen"/>
  <Sense id="t-bull-apos-s_eye__1.15.00.." synset="t-90000003-n"/></LexicalEntry>
<LexicalEntry id="t-earthy-a"><Lemma writtenForm="earthy" partOfSpeech="a"/>
  <Sense id="t-earthy__5.00.00.good-sp-old.00" synset="t-90000005-s"/></LexicalEntry>
<LexicalEntry id="t-orbit-v"><Lemma writtenForm="orbit" partOfSpeech="v"/>
  <Sense id="t-2" synset="t-90000006-v">
    <SenseRelation relType="other" dc:type="agent" target="t-1"/></Sense></LexicalEntry>
<LexicalEntry id="t-of"><Lemma writtenForm="of" partOfSpeech="p"/>
  <Sense id="t-3" synset="t-of-p"/></LexicalEntry>
<Synset id="t-90000001-n" ili="" partOfSpeech="n" lexfile="noun.object">
  <Definition>our
    planet, café and all</Definition>
  <SynsetRelation relType="instance_hypernym" target="t-90000004-n"/>
  <SynsetRelation relType="mero_substance" target="t-90000002-n"/>
  <SynsetRelation relType="also" target="t-of-p"/>
  <Example>the Earth turns</Example></Synset>
<Synset id="t-90000002-n" ili="" partOfSpeech="n"><Definition>soil</Definition></Synset>
<Synset id="t-90000003-n" ili="" partOfSpeech="n" members="t-eye-n t-Earth-n"/>
<Synset id="t-90000004-n" ili="" partOfSpeech="n">
  <SynsetRelation relType="instance_hyponym" target="t-90000001-n"/></Synset>
<Synset id="t-90000005-s" ili="" partOfSpeech="s"/>
<Synset id="t-90000006-v" ili="" partOfSpeech="v">
  <SynsetRelation relType="similar" target="t-move"/>
  <SynsetRelation relType="entails" target="t-move"/></Synset>
<Synset id="t-move" ili="" partOfSpeech="v">
  <SynsetRelation relType="is_entailed_by" target="t-90000006-v"/>
  <SynsetRelation relType="is_caused_by" target="t-90000006-v"/></Synset>
<Synset id="t-of-p" ili="" partOfSpeech="p"/>
</Lexicon>
</LexicalResource>
"""

TAB = """# Pequeño\tspa\thttp://example.org/\tCC0
02828884-n\tspa:lemma\tbanco
08420278-n\tspa:lemma\tbanco
08420278-n\tspa:lemma\tentidad bancaria
08420278-n\tspa:def\t0\tentidad que guarda dinero, y lo presta
08420278-n\tspa:exe\t0\tfue al "banco" ayer
08420278-n\teng:def\t0\ta bank
07995453-n\tspa:lemma\tbanco
02512053-n\tspa:lemma\tpez
02626762-n\tspa:lemma\tatún
13384557-n\tspa:lemma\tdinero
13384557-n\tspa:lemma\tGAP!
13384557-n\tspa:lemma:root\tdin
01387319-s\tspa:lemma\tenorme
"""

GRAPH = """u:reptile-n v:snake-n s:hyponym
u:lizard-n v:reptile-n w:0.5 s:zoo
v:compile-v u:language-n t:isUsedBy d:1
"""
DICTIONARY = """python snake-n:1 language-n:2
lizard lizard-n
compile compile-v
Monty_Python troupe-n
"""


@pytest.fixture
def sources(tmp_path):
    """A folder with `tiny.xml`, `spa.tab`, `graph.txt` and `words.txt`."""
    texts = {"tiny.xml": LMF, "spa.tab": TAB, "graph.txt": GRAPH, "words.txt": DICTIONARY}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


@pytest.fixture
def read(wordnet):
    """`read(path, dictionary, language)` gives a lexicon without storing it."""
    return lambda path, *more, **named: read_source(path, lambda: wordnet, *more, **named)


@pytest.fixture
def own_home(wordnet, home, tmp_path_factory, monkeypatch):
    """A home whose only index is the default one. It shares the caches, which take time."""
    folder = tmp_path_factory.mktemp("own-home")
    for shared in ("cache", "downloads"):
        (home / shared).mkdir(exist_ok=True)
        (folder / shared).symlink_to(home / shared)
    monkeypatch.setenv("GRAPHWSD_HOME", str(folder))
    (folder / "indexes").mkdir()
    shutil.copyfile(wordnet.path, index_path("default"))
    return folder
