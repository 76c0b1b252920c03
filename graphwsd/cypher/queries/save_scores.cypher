UNWIND $rows AS row
MATCH (n:Synset {id: row[0]})
WHERE coalesce(n.lexicon, $lexicon) = $lexicon
SET n[$property] = row[1]
RETURN count(n)
