CALL () {
  UNWIND $changed AS row
  MATCH (n) WHERE elementId(n) = row[0]
  SET n += row[1]
}
UNWIND $new AS properties
// What a file makes counts as loaded, so that `load --replace` clears it with the rest.
CREATE (n:Synset {lexicon: $lexicon, loaded: true})
SET n += properties
RETURN n.id, elementId(n)
