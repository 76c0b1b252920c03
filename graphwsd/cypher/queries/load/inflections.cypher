UNWIND $rows AS row
CREATE (:Inflection {form: row[0], pos: row[1], lemmas: row[2], lexicon: $lexicon, loaded: true})
