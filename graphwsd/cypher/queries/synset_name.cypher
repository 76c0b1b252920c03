// The name of the synset that a name, an id, a sense key or a numbered word stands for.
CALL () {
  MATCH (n:Synset {name: $reference}) RETURN n, 0 AS rank
  UNION ALL
  MATCH (n:Synset {id: $id}) RETURN n, 1 AS rank
  UNION ALL
  MATCH (:Sense {key: $reference})-[:IN_SYNSET]->(n) RETURN n, 2 AS rank
  UNION ALL
  MATCH (:Word {lemma: $lemma, pos: $pos})-[:HAS_SENSE]->(:Sense {number: $number})-[:IN_SYNSET]->(n)
  RETURN n, 3 AS rank
}
WITH n, rank WHERE coalesce(n.lexicon, $lexicon) = $lexicon
RETURN n.name ORDER BY rank LIMIT 1
