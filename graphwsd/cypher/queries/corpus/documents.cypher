// Documents under these names, with the sentences of these element ids in place of any others.
// One that is there keeps its place among the others.
MATCH (corpus:Corpus {name: $corpus, lexicon: $lexicon})
WITH corpus, corpus.added AS before
SET corpus.added = before + size($rows)
WITH corpus, before
UNWIND range(0, size($rows) - 1) AS at
MERGE (document:Document {name: $rows[at].name, corpus: $corpus, lexicon: $lexicon})
ON CREATE SET document.number = before + at
MERGE (corpus)-[:HAS_DOCUMENT]->(document)
SET document += $rows[at], document.saved = datetime()
REMOVE document:ChainedText
WITH document, at
CALL (document) {
  MATCH (document)-[:HAS_SENTENCE|HAS_CHAIN]->(part:Sentence|Chain)
  OPTIONAL MATCH (part)<-[:IN_SENTENCE]-(mention:Mention)
  DETACH DELETE mention, part
}
WITH document, at
UNWIND $sentences[at] AS id
MATCH (sentence:Sentence) WHERE elementId(sentence) = id
CREATE (document)-[:HAS_SENTENCE]->(sentence)
