// Changing the corpus takes its lock, so that two writers of one corpus run in turn.
MERGE (corpus:Corpus {name: $corpus, lexicon: $lexicon})
SET corpus.saved = datetime(), corpus.added = coalesce(corpus.added, 0)
WITH corpus
UNWIND $names AS name
MATCH (document:Document {name: name, corpus: $corpus, lexicon: $lexicon})
RETURN name, document.source, document.tagged
