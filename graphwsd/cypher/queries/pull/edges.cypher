// A row for each type and origin.
MATCH (a:Synset)
WHERE coalesce(a.lexicon, $lexicon) = $lexicon
MATCH (a)-[r]->(b:Synset)
WITH type(r) AS type, r.origin AS origin,
  collect([elementId(a), elementId(b), r.weight, r.source_key, r.target_key]) AS rows
RETURN type, origin, rows
