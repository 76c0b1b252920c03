// The lemmas that have the most senses, in all parts of speech together.
// This is a survey: it visits every word.
// :param {limit: 10, lexicon: "default"}
MATCH (word:Word {lexicon: $lexicon})
RETURN word.lemma AS lemma, sum(COUNT { (word)-[:HAS_SENSE]->() }) AS senses
ORDER BY senses DESC, lemma
LIMIT $limit
