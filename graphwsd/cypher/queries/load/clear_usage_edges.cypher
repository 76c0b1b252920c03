// The edges that an earlier load made from the usage notes. A user's own have another origin, or none.
MATCH (:Synset {lexicon: $lexicon})-[link:USAGE]->()
WHERE link.origin IN $origins
CALL (link) { DELETE link } IN TRANSACTIONS OF 50000 ROWS
