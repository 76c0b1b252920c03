MATCH (n:Synset)
WHERE coalesce(n.lexicon, $lexicon) = $lexicon AND n[$property] IS NOT NULL
REMOVE n[$property]
