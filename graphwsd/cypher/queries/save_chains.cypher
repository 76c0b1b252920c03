// A document's chains, in place of its earlier ones. A member is the mention at its place, which is
// made if the document has none there.
MATCH (text:Document {name: $name, corpus: $corpus, lexicon: $lexicon})
SET text:ChainedText
WITH text
CALL (text) { MATCH (text)-[:HAS_CHAIN]->(chain:Chain) DETACH DELETE chain }
CALL (text) {
  UNWIND $chains AS properties
  CREATE (text)-[:HAS_CHAIN]->(chain:Chain {lexicon: $lexicon})
  SET chain += properties
  RETURN collect(chain) AS chains
}
MATCH (text)-[:HAS_SENTENCE]->(sentence:Sentence)
UNWIND $members[toString(sentence.number)] AS member
MERGE (sentence)<-[:IN_SENTENCE]-(mention:Mention {start: member.properties.start, end: member.properties.end})
ON CREATE SET mention += member.properties, mention.corpus = $corpus, mention.lexicon = $lexicon
WITH mention, chains[member.chain] AS chain
CREATE (chain)-[:HAS_MEMBER]->(mention)
WITH mention WHERE NOT (mention)-[:MEANS]->()
MATCH (sense:Sense {key: mention.key, lexicon: $lexicon})
CREATE (mention)-[:MEANS]->(sense)
