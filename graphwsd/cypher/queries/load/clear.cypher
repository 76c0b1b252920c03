// Only nodes that a load or an edits file made.
MATCH (n:Word|Sense|Synset|Inflection|UsageNote|NoSense {lexicon: $lexicon, loaded: true})
CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 20000 ROWS
