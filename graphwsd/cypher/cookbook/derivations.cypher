// The words that are derived from a word, or that it is derived from.
// Like antonymy, derivation holds between senses.
// :param {word: "decide", lexicon: "default"}
MATCH (word:Word {lemma: replace(toLower(trim($word)), ' ', '_'), lexicon: $lexicon})
MATCH (word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset)
MATCH (synset)-[pointer:DERIVATION|PERTAINYM {source_key: sense.key}]->(related)
MATCH (related)<-[:IN_SYNSET]-(:Sense {key: pointer.target_key})<-[:HAS_SENSE]-(other)
RETURN DISTINCT other.lemma AS lemma, other.pos AS pos
ORDER BY lemma, pos
