CALL () {
  UNWIND $rows AS row
  MATCH (n:Inflection {form: row[0], pos: row[1]}) WHERE coalesce(n.lexicon, $lexicon) = $lexicon
  DETACH DELETE n
}
UNWIND [row IN $rows WHERE size(row[2]) > 0] AS row
CREATE (:Inflection {form: row[0], pos: row[1], lemmas: row[2], lexicon: $lexicon, loaded: true})
