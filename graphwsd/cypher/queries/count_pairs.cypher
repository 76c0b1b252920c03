// How many pairs of different synsets are joined by a relationship of these types.
MATCH (a:Synset)-[r]->(b:Synset)
WHERE type(r) IN $types AND coalesce(a.lexicon, $lexicon) = $lexicon AND a <> b
WITH id(a) AS a, id(b) AS b
RETURN count(DISTINCT CASE WHEN a < b THEN a * 4294967296 + b ELSE b * 4294967296 + a END)
