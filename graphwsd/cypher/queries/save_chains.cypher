// One text's chains, in place of those that were saved under its name.
MERGE (text:ChainedText {name: $name, lexicon: $lexicon})
// This takes the lock, so that two saves of one text run in turn.
SET text.saved = datetime(), text.source = $source
WITH text
CALL (text) {
  MATCH (text)-[:HAS_CHAIN|HAS_SENTENCE]->(part:Chain|Sentence)
  OPTIONAL MATCH (part)-[:HAS_MEMBER]->(mention:Mention)
  DETACH DELETE mention, part
}
CALL (text) {
  UNWIND $chains AS properties
  CREATE (text)-[:HAS_CHAIN]->(chain:Chain {lexicon: $lexicon})
  SET chain += properties
  RETURN collect(chain) AS chains
}
UNWIND $sentences AS row
CREATE (text)-[:HAS_SENTENCE]->(sentence:Sentence {number: row.number, text: row.text, lexicon: $lexicon})
WITH chains, sentence, row
UNWIND row.mentions AS member
WITH sentence, member, chains[member.chain] AS chain
CREATE (chain)-[:HAS_MEMBER]->(mention:Mention {lexicon: $lexicon})-[:IN_SENTENCE]->(sentence)
SET mention += member.properties
WITH mention
MATCH (sense:Sense {key: mention.key, lexicon: $lexicon})
CREATE (mention)-[:MEANS]->(sense)
