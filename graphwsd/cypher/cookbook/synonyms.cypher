// The other words of each of a word's synsets.
// :param {word: "car", lexicon: "default"}
MATCH (word:Word {lemma: replace(toLower(trim($word)), ' ', '_'), lexicon: $lexicon})
MATCH (word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset)<-[:IN_SYNSET]-()<-[:HAS_SENSE]-(other)
WITH word, sense, synset, other ORDER BY other.lemma
WITH word, sense, synset, collect(other.lemma) AS synonyms ORDER BY word.pos, sense.number
RETURN synset.name AS synset, synonyms
