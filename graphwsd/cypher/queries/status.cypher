// Other programs may use the label too; ours have these properties.
MATCH (n:Lexicon)
WHERE n.lexicon IS :: STRING NOT NULL AND n.schema IS :: INTEGER NOT NULL
  AND n.finished IS NOT NULL
RETURN properties(n)
