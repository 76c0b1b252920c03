// Sentences that belong to no document yet. A row has one's number, its text and its mentions, and
// a mention begins with its sense's place in `$senses`, which holds each one's key and lemma.
WITH [given IN $senses | head(COLLECT {
  MATCH (sense:Sense {key: given[0]})-[:IN_SYNSET]->(synset)
  WHERE coalesce(sense.lexicon, synset.lexicon, $lexicon) = $lexicon
  RETURN sense
})] AS senses
CALL (senses) {
  UNWIND $rows AS row
  CREATE (sentence:Sentence {number: row[0], text: row[1], lexicon: $lexicon})
  FOREACH (m IN row[2] |
    CREATE (sentence)<-[:IN_SENTENCE]-(mention:Mention {
      start: m[1], end: m[2], text: m[3], lemma: $senses[m[0]][1], key: $senses[m[0]][0],
      confidence: m[4], basis: m[5], corpus: $corpus, lexicon: $lexicon
    })
    FOREACH (sense IN CASE WHEN senses[m[0]] IS NULL THEN [] ELSE [senses[m[0]]] END |
      CREATE (mention)-[:MEANS]->(sense)
    )
  )
  RETURN collect(elementId(sentence)) AS sentences
}
RETURN sentences, [sense IN senses | sense IS NULL] AS lacking
