// The relationships between synsets whose origin is not "wordnet", except gloss links.
// This is a survey: it visits every relationship. `graphwsd edits export` lists all changes.
// :param {limit: 100, lexicon: "default"}
MATCH (a:Synset)-[edge]->(b:Synset)
WHERE coalesce(edge.origin, '') <> 'wordnet' AND NOT edge:GLOSS
  AND $lexicon IN [a.lexicon, b.lexicon]
// A synset without a name goes by its word and its place among that word's senses.
WITH edge, [end IN [a, b] | coalesce(end.name, end.id, head(COLLECT {
  MATCH (word:Word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(end)
  WITH word, coalesce(sense.number, COUNT {
    (word)-[:HAS_SENSE]->(other)-[:IN_SYNSET]->(synset)
    WHERE other.number IS NOT NULL OR coalesce(synset.definition, '') <= coalesce(end.definition, '')
  }) AS number
  RETURN word.lemma + '.' + word.pos + '.' + CASE WHEN number < 10 THEN '0' ELSE '' END + number
  ORDER BY word.lemma
}))] AS names
RETURN names[0] AS source, type(edge) AS type, names[1] AS target, coalesce(edge.weight, 1.0) AS weight
ORDER BY source, type, target
LIMIT $limit
