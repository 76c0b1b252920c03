// The mentions of some concepts, in the sentences that have all of them. A concept is a synset's
// name with all that is under it, or a supersense.
UNWIND range(0, size($concepts) - 1) AS at
CALL (at) {
  MATCH (concept:Synset {name: $concepts[at]}) WHERE coalesce(concept.lexicon, $lexicon) = $lexicon
  CALL (concept) {
    MATCH (concept)<-[:HYPERNYM|INSTANCE_HYPERNYM*0..]-(synset:Synset) RETURN DISTINCT synset
  }
  RETURN synset
  UNION ALL
  MATCH (synset:Synset {lexfile: $concepts[at]}) WHERE coalesce(synset.lexicon, $lexicon) = $lexicon
  RETURN synset
}
MATCH (synset)<-[:IN_SYNSET]-(:Sense)<-[:MEANS]-(mention:Mention)
WHERE mention.corpus = $corpus AND coalesce(mention.confidence, 0) >= $least
MATCH (mention)-[:IN_SENTENCE]->(sentence:Sentence)
WITH sentence, count(DISTINCT at) AS met, collect(DISTINCT [mention, synset]) AS found
WHERE met = size($concepts)
MATCH (sentence)<-[:HAS_SENTENCE]-(document:Document)
WITH document, sentence, found ORDER BY document.number, sentence.number LIMIT $most
RETURN collect([document.name, sentence.number, sentence.text, [each IN found | [
  each[0].start, each[0].end, each[0].text, each[0].lemma, each[1].pos, each[0].key,
  each[1].name, each[1].id, coalesce(each[1].definition, ''), each[0].confidence,
  coalesce(each[0].basis, 'context')
]]])
