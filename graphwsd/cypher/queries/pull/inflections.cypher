MATCH (n:Inflection)
WHERE n.lexicon = $lexicon OR (n.lexicon IS NULL AND n.form IS NOT NULL AND n.lemmas IS NOT NULL)
RETURN collect([elementId(n), n.form, n.pos, n.lemmas])
