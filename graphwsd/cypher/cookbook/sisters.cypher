// The synsets that share a hypernym with a synset.
// :param {synset: "violin.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH (synset)-[:HYPERNYM]->(parent)<-[:HYPERNYM]-(sister)
RETURN parent.name AS hypernym, sister.name AS sister
ORDER BY hypernym, sister
