// The paths of up to three edges between two words' senses, which Browser draws.
// :param {first: "drink", second: "milk", limit: 200, lexicon: "default"}
MATCH (:Word {lemma: replace(toLower(trim($first)), ' ', '_'), lexicon: $lexicon})
  -[:HAS_SENSE]->()-[:IN_SYNSET]->(a)
WITH DISTINCT a, COLLECT {
  MATCH (:Word {lemma: replace(toLower(trim($second)), ' ', '_'), lexicon: $lexicon})
    -[:HAS_SENSE]->()-[:IN_SYNSET]->(b)
  RETURN b
} AS ends
MATCH path = (a)-[:!GLOSS&!IN_SYNSET]-{0,3}(b)
WHERE b IN ends
// Of the paths through the same synsets, one is enough.
WITH [node IN nodes(path) | node.name] AS names, head(collect(path)) AS path
RETURN path
ORDER BY size(names), names
LIMIT $limit
