MATCH (corpus:Corpus {lexicon: $lexicon})
RETURN corpus.name ORDER BY corpus.name
