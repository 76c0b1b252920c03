// What users have made on the loaded nodes, as plain data. With $network, that includes their
// relationships between synsets, known by an origin that is not among $origins. With $all, it is
// every loaded node and relationship.
MATCH (n:Word|Sense|Synset|Inflection {lexicon: $lexicon, loaded: true})
CALL (n) {
  WITH n WHERE $all OR size(labels(n)) > 1 
    OR any(key IN keys(n) WHERE NOT key IN $node_keys AND NOT key STARTS WITH 'centrality_')
  RETURN n AS start, null AS relationship, null AS end
  UNION ALL
  MATCH (n)-[r]-(other)
  WHERE (startNode(r) = n OR other.loaded IS NULL OR other.lexicon <> $lexicon)
    AND ($all OR any(key IN keys(r) WHERE NOT key IN $edge_keys) OR CASE
      WHEN n:Synset AND other:Synset AND coalesce(other.lexicon, $lexicon) = $lexicon
        THEN $network AND NOT coalesce(r.origin, '') IN $origins
      WHEN r:HAS_SENSE|IN_SYNSET THEN other.loaded IS NULL
      ELSE NOT (r:MEANS AND other:Mention)
    END)
  RETURN startNode(r) AS start, r AS relationship, endNode(r) AS end
}
RETURN start, relationship, end
