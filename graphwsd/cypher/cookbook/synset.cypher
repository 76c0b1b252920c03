// All that is known of one synset.
// :param {synset: "dog.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
RETURN synset.name AS synset, synset.id AS id, synset.lexfile AS lexfile, synset.lemmas AS lemmas,
  synset.examples AS examples, synset.definition AS definition
