// How many pairs of different synsets are joined by a relationship of these types.
MATCH (a:Synset)-[r]->(b:Synset)
WHERE type(r) IN $types AND coalesce(a.lexicon, $lexicon) = $lexicon AND a <> b
WITH elementId(a) AS a, elementId(b) AS b
RETURN count(DISTINCT CASE WHEN a < b THEN [a, b] ELSE [b, a] END)
