// Each path from a synset up to a root.
// :param {synset: "dog.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH path = (synset)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(root)
WHERE NOT (root)-[:HYPERNYM|INSTANCE_HYPERNYM]->()
RETURN length(path) AS edges, [node IN nodes(path) | node.name] AS synsets
ORDER BY edges, synsets
