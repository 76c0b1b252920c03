// Only nodes that a load made.
MATCH (n:Word|Sense|Synset|Inflection {lexicon: $lexicon, loaded: true})
CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 20000 ROWS
