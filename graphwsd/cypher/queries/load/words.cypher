UNWIND $rows AS row
CREATE (word:Word {lemma: row[0], pos: row[1], lexicon: $lexicon, loaded: true})
WITH word, row
UNWIND row[2] AS sense
MATCH (synset) WHERE elementId(synset) = sense[3]
CREATE (word)-[:HAS_SENSE]->(:Sense {
  key: sense[0], number: sense[1], count: sense[2], lexicon: $lexicon, loaded: true
})-[:IN_SYNSET]->(synset)
