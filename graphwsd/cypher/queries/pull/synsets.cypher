// One list, not a row for each node: the driver spends more on a row than on its values.
MATCH (n:Synset {lexicon: $lexicon, loaded: true})
RETURN collect([elementId(n), n.id, n.pos, n.name, n.lemmas, n.definition, n.examples, n.lexfile])
