CALL () {
  UNWIND $changed AS row
  MATCH (n) WHERE elementId(n) = row[0]
  SET n += row[1]
}
UNWIND $new AS properties
CREATE (n:Synset {lexicon: $lexicon})
SET n += properties
RETURN n.id, elementId(n)
