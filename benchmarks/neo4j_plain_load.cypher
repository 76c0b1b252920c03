// The usual way to load the same graph: the schema first, then batches of UNWIND and MERGE.
UNWIND $rows AS row
MERGE (n:Synset {id: row.id, lexicon: 'default'})
SET n += row;

UNWIND $rows AS row
MATCH (synset:Synset {id: row.synset, lexicon: 'default'})
MERGE (word:Word {lemma: row.lemma, pos: synset.pos, lexicon: 'default'})
MERGE (sense:Sense {key: row.key, lexicon: 'default'})
SET sense.number = row.number, sense.count = row.tag_count
MERGE (word)-[:HAS_SENSE]->(sense)
MERGE (sense)-[:IN_SYNSET]->(synset);

UNWIND $rows AS row
MATCH (a:Synset {id: row.source, lexicon: 'default'})
MATCH (b:Synset {id: row.target, lexicon: 'default'})
MERGE (a)-[r:TYPE {source_key: row.source_key, target_key: row.target_key}]->(b)
SET r.weight = row.weight, r.origin = 'wordnet';
