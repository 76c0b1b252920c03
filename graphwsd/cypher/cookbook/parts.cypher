// A synset's parts, members and substances.
// Only the holonym is stored: (part)-[:PART_HOLONYM]->(whole).
// :param {synset: "bicycle.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH (synset)<-[holonym:PART_HOLONYM|MEMBER_HOLONYM|SUBSTANCE_HOLONYM]-(part)
RETURN part.name AS part, toLower(split(type(holonym), '_')[0]) AS kind
ORDER BY kind, part
