// A word's antonyms.
// Antonymy holds between senses, so the relationship names its two by their keys:
// "cheap" has an antonym, and its synonym "inexpensive" has none.
// :param {word: "cheap", lexicon: "default"}
MATCH (word:Word {lemma: replace(toLower(trim($word)), ' ', '_'), lexicon: $lexicon})
MATCH (word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset)
MATCH (synset)-[pointer:ANTONYM {source_key: sense.key}]->(opposite)
MATCH (opposite)<-[:IN_SYNSET]-(:Sense {key: pointer.target_key})<-[:HAS_SENSE]-(other)
RETURN synset.name AS synset, other.lemma AS antonym, opposite.name AS opposite
ORDER BY synset, antonym
