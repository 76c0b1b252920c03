// A word's senses, with keys, counts and definitions.
// The count is how often the sense was tagged in SemCor.
// :param {word: "bank", lexicon: "default"}
MATCH (word:Word {lemma: replace(toLower(trim($word)), ' ', '_'), lexicon: $lexicon})
MATCH (word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset)
RETURN word.pos AS pos, sense.number AS number, sense.key AS key, synset.name AS synset,
  sense.count AS count, synset.definition AS definition
ORDER BY pos, number
