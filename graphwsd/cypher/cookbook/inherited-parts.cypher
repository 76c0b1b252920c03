// The parts that a synset has through its hypernyms.
// :param {synset: "bicycle.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH (synset)-[:HYPERNYM*]->(whole)<-[:PART_HOLONYM]-(part)
RETURN DISTINCT part.name AS part, whole.name AS whole
ORDER BY whole, part
