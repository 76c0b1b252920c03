// Senses and synsets, and the words that are left without a relationship.
UNWIND $nodes AS node
MATCH (n) WHERE elementId(n) = node
WITH n, [(word:Word)-[:HAS_SENSE]->(n) | word] AS words
DETACH DELETE n
WITH collect(words) AS lists
UNWIND lists AS words
UNWIND words AS word
WITH DISTINCT word WHERE NOT (word)--()
DELETE word
