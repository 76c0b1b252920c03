CALL () {
  UNWIND $changed AS row
  MATCH (n) WHERE elementId(n) = row[0]
  SET n.number = row[1], n.count = row[2]
}
UNWIND $new AS row
MATCH (synset) WHERE elementId(synset) = row.synset
MERGE (word:Word {lemma: row.lemma, pos: row.pos, lexicon: $lexicon})
ON CREATE SET word.loaded = true
// A user's sense stays when `load --replace` deletes its word or its synset. This takes it up again.
MERGE (sense:Sense {key: row.key, lexicon: $lexicon})
ON CREATE SET sense.loaded = true
SET sense.number = row.number, sense.count = row.count
WITH word, sense, synset
CALL (sense) { MATCH (sense)-[old:HAS_SENSE|IN_SYNSET]-() DELETE old }
CREATE (word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset)
