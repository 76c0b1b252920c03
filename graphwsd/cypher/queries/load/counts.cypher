// What a load made, to be checked against its source.
CALL () {
  MATCH (a:Synset {lexicon: $lexicon, loaded: true})
  RETURN count(a) AS synsets, sum(COUNT { (a)-->() }) AS relations,
    sum(COUNT { (a)<-[:IN_SYNSET]-() }) AS senses
}
CALL () {
  MATCH (word:Word {lexicon: $lexicon, loaded: true})
  RETURN count(word) AS words, sum(COUNT { (word)-[:HAS_SENSE]->() }) AS word_senses
}
RETURN synsets, words, senses, word_senses, relations,
  COUNT { (:Inflection {lexicon: $lexicon, loaded: true}) } AS inflections
