// Gives users' nodes the names and keys that they go by, so that later edits cannot change them.
// With $lexicon they also keep their lexicon, whatever they are attached to.
CALL () {
  UNWIND $synsets AS row
  MATCH (n) WHERE elementId(n) = row[0]
  SET n.id = row[1], n.pos = row[2], n.name = row[3], n.lexicon = coalesce(n.lexicon, $lexicon)
}
UNWIND $senses AS row
MATCH (n) WHERE elementId(n) = row[0]
SET n.key = row[1], n.lexicon = coalesce(n.lexicon, $lexicon)
