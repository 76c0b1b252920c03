// The documents that are a whole file, by its full path.
MATCH (:Corpus {name: $corpus, lexicon: $lexicon})-[:HAS_DOCUMENT]->(document:Document {is_file: true})
RETURN collect([document.source, document.name])
