// Each transaction takes whole documents. A corpus goes with its last one.
MATCH (corpus:Corpus {name: $corpus, lexicon: $lexicon})
CALL (corpus) {
  MATCH (corpus)-[:HAS_DOCUMENT]->(document:Document)
  WHERE $names IS NULL OR document.name IN $names
  RETURN collect(document) AS documents
}
UNWIND documents + [null] AS document
CALL (corpus, document) {
  CALL (document) {
    MATCH (document)-[:HAS_SENTENCE|HAS_CHAIN]->(part:Sentence|Chain)
    OPTIONAL MATCH (part)<-[:IN_SENTENCE]-(mention:Mention)
    DETACH DELETE mention, part
  }
  DETACH DELETE document
  WITH corpus, document WHERE document IS NULL AND NOT (corpus)-[:HAS_DOCUMENT]->()
  DETACH DELETE corpus
} IN TRANSACTIONS OF 20 ROWS
