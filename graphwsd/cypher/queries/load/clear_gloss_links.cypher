// What an unfinished load of the gloss links left. A user's own have another origin, or none.
MATCH (:Synset {lexicon: $lexicon})-[link:GLOSS]->()
WHERE link.origin IN $origins
CALL (link) { DELETE link } IN TRANSACTIONS OF 50000 ROWS
