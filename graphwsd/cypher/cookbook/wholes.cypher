// What a synset is a part, a member or a substance of.
// :param {synset: "dog.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH (synset)-[holonym:PART_HOLONYM|MEMBER_HOLONYM|SUBSTANCE_HOLONYM]->(whole)
RETURN whole.name AS whole, toLower(split(type(holonym), '_')[0]) AS kind
ORDER BY kind, whole
