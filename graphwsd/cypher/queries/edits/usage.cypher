CALL () {
  MATCH (n:UsageNote) WHERE coalesce(n.lexicon, $lexicon) = $lexicon AND n.key IN $keys
  DETACH DELETE n
}
CALL () {
  UNWIND $notes AS row
  CREATE (:UsageNote {
    key: row[0], frequency: row[1], phrases: row[2], topics: row[3], lexicon: $lexicon, loaded: true
  })
}
UNWIND $spellings AS spelling
MERGE (n:NoSense {lexicon: $lexicon, spelling: spelling})
ON CREATE SET n.loaded = true
