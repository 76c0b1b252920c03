// The weighted-edge query of lexical chains: each sense's related senses, and their total weight.
// A loaded synset goes by its id, a user's by its element id. By that name, $senses has each synset's
// senses as {at, key, word}, and $extra its edges from files. $weights has each relation's weight,
// and $types each relationship type's {relation, backwards}.
CALL () {
  UNWIND $ids AS id
  MATCH (a:Synset {id: id, lexicon: $lexicon})
  RETURN a, id AS name
  UNION ALL
  MATCH (a:Synset) WHERE elementId(a) IN $nodes
  RETURN a, elementId(a) AS name
}
CALL (a, name) {
  CALL (a) {
    RETURN a AS b, 'synonym' AS relation, false AS backwards, [] AS edges, null AS ends
    UNION ALL
    MATCH (a)-[edge]->(b:Synset)
    WITH edge, b, $types[type(edge)] AS meaning
    WHERE meaning IS NOT NULL
    RETURN b, meaning.relation AS relation, meaning.backwards AS backwards, [edge] AS edges,
      CASE WHEN edge.source_key + edge.target_key IS NOT NULL
        THEN [edge.source_key, edge.target_key] END AS ends
    UNION ALL
    WITH a WHERE $weights.sibling IS NOT NULL
    MATCH (a)-[up:HYPERNYM|HYPONYM]-(parent:Synset)
    WHERE (type(up) = 'HYPERNYM') = (startNode(up) = a)
    MATCH (parent)-[down:HYPERNYM|HYPONYM]-(b:Synset)
    WHERE (type(down) = 'HYPERNYM') = (startNode(down) = b) AND b <> a
    RETURN b, 'sibling' AS relation, false AS backwards, [up, down] AS edges, null AS ends
    UNION ALL
    WITH a WHERE $weights.ancestor IS NOT NULL
    MATCH (a) ((lower)-[up:HYPERNYM|HYPONYM]-(:Synset)
      WHERE (type(up) = 'HYPERNYM') = (startNode(up) = lower)){2,3} (b)
    RETURN b, 'ancestor' AS relation, false AS backwards, up AS edges, null AS ends
  }
  WITH *, $senses[CASE WHEN b.loaded THEN b.id ELSE elementId(b) END] AS others
  WHERE others IS NOT NULL AND coalesce(b.lexicon, $lexicon) = $lexicon
  // A missing weight is 1. One that is no number comes back negative, to be reported.
  RETURN others, relation, backwards, ends, reduce(
    product = 1.0, edge IN edges | product * coalesce(toFloatOrNull(coalesce(edge.weight, 1)), -1)
  ) AS weight
  UNION ALL
  UNWIND $extra[name] AS edge
  RETURN $senses[edge.other] AS others, edge.relation AS relation, false AS backwards,
    null AS ends, edge.weight AS weight
}
WITH name, others, relation, backwards, ends, $weights[relation] * weight AS weight
WHERE weight <> 0
UNWIND $senses[name] AS one
UNWIND others AS two
WITH one, two, relation, backwards, weight
// A lexical pointer joins only its own two senses.
WHERE one.word <> two.word AND (ends IS NULL OR ends = [one.key, two.key])
// Each pair from both of its ends, by its heaviest relation.
UNWIND [[one.at, two.at, NOT backwards], [two.at, one.at, backwards]] AS pair
WITH pair[0] AS here, pair[1] AS there, pair[2] AS forward, relation, weight
ORDER BY weight < 0 DESC, weight DESC, relation, forward DESC
WITH here, there, head(collect([here, there, relation, forward, weight])) AS best
RETURN here, collect(best) AS pairs, sum(best[4]) AS total
