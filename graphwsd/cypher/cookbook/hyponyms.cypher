// The synsets directly below a synset.
// Only HYPERNYM is stored: a hyponym is the same relationship, read backwards.
// :param {synset: "dog.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH (synset)<-[:HYPERNYM]-(hyponym)
RETURN hyponym.name AS hyponym, hyponym.definition AS definition
ORDER BY hyponym
