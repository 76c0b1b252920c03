// The synsets of a topic, a region or a usage.
// :param {synset: "chess.n.02", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH (synset)<-[:TOPIC_DOMAIN|REGION_DOMAIN|USAGE_DOMAIN]-(term)
RETURN DISTINCT term.name AS term, term.definition AS definition
ORDER BY term
