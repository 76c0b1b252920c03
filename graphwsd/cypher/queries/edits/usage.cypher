CALL () {
  MATCH (n:UsageNote) WHERE coalesce(n.lexicon, $lexicon) = $lexicon AND n.key IN $keys
  DETACH DELETE n
}
CALL () {
  UNWIND $notes AS row
  CREATE (:UsageNote {lexicon: $lexicon, key: row[0], frequency: row[1], phrases: row[2], topics: row[3]})
}
UNWIND $spellings AS spelling
MERGE (:NoSense {lexicon: $lexicon, spelling: spelling})
