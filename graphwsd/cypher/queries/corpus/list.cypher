MATCH (corpus:Corpus {lexicon: $lexicon})-[:HAS_DOCUMENT]->(document:Document)
WHERE $corpus IS NULL OR corpus.name = $corpus
WITH corpus, document ORDER BY corpus.name, document.number
RETURN corpus.name AS corpus, document.name AS document,
  COUNT { (document)-[:HAS_SENTENCE]->() } AS sentences,
  COUNT { (document)-[:HAS_SENTENCE]->()<-[:IN_SENTENCE]-() } AS mentions,
  COUNT { (document)-[:HAS_CHAIN]->() } AS chains, document.source AS source
