// Senses that no load made. A sense belongs to the lexicon of its synset.
MATCH (sense:Sense)
WHERE sense.loaded IS NULL
MATCH (word:Word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset:Synset)
WHERE coalesce(synset.lexicon, $lexicon) = $lexicon
RETURN collect([
  elementId(sense), sense.key, word.lemma, word.pos,
  CASE WHEN synset.loaded THEN synset.id ELSE elementId(synset) END, sense.number, sense.count,
  synset.loaded
])
