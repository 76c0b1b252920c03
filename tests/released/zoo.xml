<?xml version="1.0" encoding="UTF-8"?>
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="zoo" label="Made-up zoo" language="en" email="" license="MIT" version="1">
<LexicalEntry id="w-animal"><Lemma writtenForm="animal" partOfSpeech="n"/><Sense id="s-animal" synset="animal"/></LexicalEntry>
<LexicalEntry id="w-bird"><Lemma writtenForm="bird" partOfSpeech="n"/><Sense id="s-bird" synset="bird"/></LexicalEntry>
<LexicalEntry id="w-crane"><Lemma writtenForm="crane" partOfSpeech="n"/><Sense id="s-crane-bird" synset="crane-bird"/><Sense id="s-crane-machine" synset="crane-machine"/></LexicalEntry>
<LexicalEntry id="w-heron"><Lemma writtenForm="heron" partOfSpeech="n"/><Sense id="s-heron" synset="heron"/></LexicalEntry>
<LexicalEntry id="w-machine"><Lemma writtenForm="machine" partOfSpeech="n"/><Sense id="s-machine" synset="machine"/></LexicalEntry>
<LexicalEntry id="w-truck"><Lemma writtenForm="truck" partOfSpeech="n"/><Sense id="s-truck" synset="truck"/></LexicalEntry>
<LexicalEntry id="w-marsh"><Lemma writtenForm="marsh" partOfSpeech="n"/><Sense id="s-marsh" synset="marsh"/></LexicalEntry>
<LexicalEntry id="w-lift"><Lemma writtenForm="lift" partOfSpeech="v"/><Sense id="s-lift" synset="lift"/></LexicalEntry>
<LexicalEntry id="w-wade"><Lemma writtenForm="wade" partOfSpeech="v"/><Sense id="s-wade" synset="wade"/></LexicalEntry>
<Synset id="animal" ili="" partOfSpeech="n"><Definition>a living thing that moves</Definition></Synset>
<Synset id="bird" ili="" partOfSpeech="n"><Definition>an animal with feathers</Definition><SynsetRelation relType="hypernym" target="animal"/></Synset>
<Synset id="crane-bird" ili="" partOfSpeech="n"><Definition>a tall bird that wades in a marsh</Definition><SynsetRelation relType="hypernym" target="bird"/></Synset>
<Synset id="heron" ili="" partOfSpeech="n"><Definition>a grey wading bird</Definition><SynsetRelation relType="hypernym" target="bird"/></Synset>
<Synset id="machine" ili="" partOfSpeech="n"><Definition>a device that does work</Definition></Synset>
<Synset id="crane-machine" ili="" partOfSpeech="n"><Definition>a machine that lifts steel loads</Definition><SynsetRelation relType="hypernym" target="machine"/></Synset>
<Synset id="truck" ili="" partOfSpeech="n"><Definition>a machine that carries loads on roads</Definition><SynsetRelation relType="hypernym" target="machine"/></Synset>
<Synset id="marsh" ili="" partOfSpeech="n"><Definition>wet low land</Definition></Synset>
<Synset id="lift" ili="" partOfSpeech="v"><Definition>move something upward</Definition></Synset>
<Synset id="wade" ili="" partOfSpeech="v"><Definition>walk through water</Definition></Synset>
</Lexicon></LexicalResource>
