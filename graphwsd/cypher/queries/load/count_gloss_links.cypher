MATCH (:Synset {lexicon: $lexicon})-[link:GLOSS]->()
WHERE link.origin IN $origins
RETURN count(link)
