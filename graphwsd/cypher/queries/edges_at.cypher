// One step of the search for paths: the relationships that touch some synsets.
// A loaded synset goes by its id, a user's by its element id.
CALL () {
  UNWIND $ids AS id
  MATCH (here:Synset {id: id, lexicon: $lexicon})
  RETURN here
  UNION ALL
  MATCH (here:Synset) WHERE elementId(here) IN $nodes
  RETURN here
}
CALL (here) {
  MATCH (here)-[r]-(there) WHERE type(r) IN $types
  RETURN r, there
  UNION ALL
  RETURN null AS r, here AS there
}
// In the last step, a synset that only one of them is or leads to is a dead end. Most are.
WITH there, collect(r) AS relationships, count(DISTINCT here) > 1 AS meeting
WHERE meeting OR NOT $last
WITH there, relationships
WHERE there:Synset AND coalesce(there.lexicon, $lexicon) = $lexicon
UNWIND relationships AS r
WITH r, startNode(r) AS a, endNode(r) AS b
// The columns are those of pull/edges. Paths need neither origins nor sense keys.
RETURN type(r) AS type, null AS origin, collect([
  CASE WHEN a.loaded THEN a.id ELSE elementId(a) END,
  CASE WHEN b.loaded THEN b.id ELSE elementId(b) END,
  r.weight, null, null
]) AS rows
