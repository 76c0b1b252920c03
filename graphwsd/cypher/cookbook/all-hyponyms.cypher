// Every synset below a synset, at any depth.
// :param {synset: "dog.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH path = (synset)<-[:HYPERNYM*]-(hyponym)
RETURN hyponym.name AS hyponym, min(length(path)) AS depth
ORDER BY depth, hyponym
