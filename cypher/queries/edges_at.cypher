// One step of the search for paths: the relationships that touch some synsets.
// A loaded synset goes by its id, a user's by its node id.
CALL () {
  UNWIND $ids AS id
  MATCH (here:Synset {id: id, lexicon: $lexicon})
  RETURN here
  UNION ALL
  MATCH (here:Synset) WHERE id(here) IN $nodes
  RETURN here
}
MATCH (here)-[r]-(there:Synset)
WHERE type(r) IN $types AND coalesce(there.lexicon, $lexicon) = $lexicon
WITH DISTINCT r
WITH r, startNode(r) AS a, endNode(r) AS b
WITH type(r) AS type, r.origin AS origin, collect([
  CASE WHEN a.loaded THEN a.id ELSE id(a) END,
  CASE WHEN b.loaded THEN b.id ELSE id(b) END,
  r.weight, r.source_key, r.target_key
]) AS rows
RETURN type, origin, rows
