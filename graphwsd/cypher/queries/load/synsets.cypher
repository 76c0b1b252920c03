// Gives the new nodes' element ids, by which later batches find them without an index.
UNWIND $rows AS row
CREATE (n:Synset {
  name: row[2], id: row[0], pos: row[1], lemmas: row[3], definition: row[4], examples: row[5],
  lexfile: row[6], lexicon: $lexicon, loaded: true
})
RETURN collect(elementId(n))
