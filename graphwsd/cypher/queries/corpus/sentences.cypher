// A row has a document's element id, a sentence's number and text, and its mentions.
UNWIND $rows AS row
MATCH (document) WHERE elementId(document) = row[0]
CREATE (document)-[:HAS_SENTENCE]->(sentence:Sentence {number: row[1], text: row[2], lexicon: $lexicon})
WITH sentence, row
UNWIND row[3] AS m
CREATE (sentence)<-[:IN_SENTENCE]-(mention:Mention {
  start: m[1], end: m[2], text: m[3], lemma: m[4], key: m[5], confidence: m[6], basis: m[7],
  corpus: $corpus, lexicon: $lexicon
})
WITH mention, m
MATCH (sense) WHERE elementId(sense) = m[0]
CREATE (mention)-[:MEANS]->(sense)
