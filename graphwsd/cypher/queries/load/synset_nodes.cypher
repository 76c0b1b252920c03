MATCH (n:Synset {lexicon: $lexicon})
RETURN collect([n.id, id(n)])
