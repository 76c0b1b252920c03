// The senses of these lemmas. A loaded node goes by its key or id, a user's by its element id.
UNWIND $lemmas AS lemma
MATCH (:Word {lemma: lemma})-[:HAS_SENSE]->(sense:Sense)-[:IN_SYNSET]->(synset:Synset)
WHERE coalesce(synset.lexicon, $lexicon) = $lexicon
RETURN collect(DISTINCT [
  CASE WHEN sense.loaded THEN sense.key ELSE elementId(sense) END,
  CASE WHEN synset.loaded THEN synset.id ELSE elementId(synset) END,
  sense.number
])
