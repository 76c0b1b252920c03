UNWIND $keys AS key
MATCH (sense:Sense {key: key})-[:IN_SYNSET]->(synset)
WHERE coalesce(sense.lexicon, synset.lexicon, $lexicon) = $lexicon
RETURN collect([key, elementId(sense)])
