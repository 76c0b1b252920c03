// Relationships that a user may expect to count, though they do not join two synsets.
MATCH (a:Word|Sense)-[r:!HAS_SENSE&!IN_SYNSET]-(b:Word|Sense|Synset)
WHERE $lexicon IN [a.lexicon, b.lexicon]
RETURN type(r) AS type, count(DISTINCT r) AS count
ORDER BY type
