MERGE (n:Lexicon {lexicon: $lexicon})
SET n += $status
