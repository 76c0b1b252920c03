MATCH (n:Synset {lexicon: $lexicon})
RETURN collect([n.id, elementId(n)])
