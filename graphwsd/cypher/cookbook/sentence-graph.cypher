// The degree of each sense in the graph of two words (Navigli and Lapata 2010).
// The graph is every simple path of up to $length edges, at most 6, between senses of the two,
// with no other sense of theirs inside. Half paths are joined, since whole ones are far more.
// :param {first: "drink", first_pos: "v", second: "milk", second_pos: "n", length: 6, lexicon: "default"}
UNWIND [[0, $first, $first_pos], [1, $second, $second_pos]] AS given
MATCH (word:Word {lemma: replace(toLower(trim(given[1])), ' ', '_'), lexicon: $lexicon})
  -[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset)
WHERE word.pos = given[2]
WITH collect({side: given[0], lemma: word.lemma, number: sense.number, synset: synset}) AS senses,
  collect(synset) AS ends
WITH senses, COLLECT {
  UNWIND senses AS sense
  WITH sense.side AS side, sense.synset AS start
  MATCH path = (start) ((from)-[:!GLOSS&!IN_SYNSET]-(to:Synset)
    WHERE from <> to AND NOT to IN ends){0,3}
  WITH DISTINCT side, nodes(path) AS half
  WHERE size(half) < 4 OR half[1] <> half[3]
  WITH last(half) AS middle, collect(CASE side WHEN 0 THEN half END) AS lefts,
    collect(CASE side WHEN 1 THEN half END) AS rights
  UNWIND lefts AS left
  UNWIND rights AS right
  WITH left, right
  WHERE size(left) + size(right) - 2 <= $length
    AND none(node IN left[..-1] WHERE node IN right)
  UNWIND [left[..2], right[..2]] AS edge
  RETURN edge
  UNION
  // Two senses may also be neighbours.
  UNWIND [sense IN senses WHERE sense.side = 0 | sense.synset] AS a
  MATCH (a)-[:!GLOSS]-(b)
  WHERE a <> b AND b IN [sense IN senses WHERE sense.side = 1 | sense.synset]
  UNWIND [[a, b], [b, a]] AS edge
  RETURN edge
} AS edges
UNWIND senses AS sense
RETURN sense.lemma AS word, sense.synset.name AS synset,
  size([edge IN edges WHERE edge[0] = sense.synset AND size(edge) = 2]) AS degree
ORDER BY sense.side, sense.number
