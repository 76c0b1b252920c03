UNWIND $rows AS row
MATCH (a:Synset {id: row[0], lexicon: $lexicon})
MATCH (b:Synset {id: row[1], lexicon: $lexicon})
CREATE (a)-[:DISTRIBUTIONAL {weight: row[2], words: [row[3], row[4]], space: $space}]->(b)
RETURN count(*)
