// Saved text outlives a load, and finds its senses again by their keys.
MATCH (mention:Mention {lexicon: $lexicon})
WHERE NOT (mention)-[:MEANS]->()
CALL (mention) {
  MATCH (sense:Sense {key: mention.key})
  WHERE coalesce(sense.lexicon, $lexicon) = $lexicon
  CREATE (mention)-[:MEANS]->(sense)
} IN TRANSACTIONS OF 20000 ROWS
