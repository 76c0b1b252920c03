// The relationships between synsets whose origin is not "wordnet", less gloss links.
// This is a survey: it visits every relationship.
// :param {limit: 100, lexicon: "default"}
MATCH (a:Synset)-[edge]->(b:Synset)
WHERE coalesce(edge.origin, '') <> 'wordnet' AND NOT edge:GLOSS
  AND $lexicon IN [a.lexicon, b.lexicon]
RETURN a.name AS source, type(edge) AS type, b.name AS target, coalesce(edge.weight, 1.0) AS weight
ORDER BY source, type, target
LIMIT $limit
