// Relationships of loaded nodes that are neither the network's nor load's own.
MATCH (n:Word|Sense|Synset|Inflection {lexicon: $lexicon, loaded: true})-[r]-(other)
WHERE NOT (n:Synset AND other:Synset AND coalesce(other.lexicon, $lexicon) = $lexicon)
  AND NOT (r:HAS_SENSE|IN_SYNSET AND other.loaded IS NOT NULL)
  AND NOT (r:MEANS AND other:Mention AND coalesce(other.key = n.key, false))  // linked again
RETURN type(r) AS type, count(DISTINCT r) AS count
ORDER BY type
