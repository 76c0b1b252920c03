// The lemmas that begin with some letters.
// :param {prefix: "hot_d", limit: 25, lexicon: "default"}
MATCH (word:Word {lexicon: $lexicon})
WHERE word.lemma STARTS WITH replace(toLower($prefix), ' ', '_')
RETURN word.lemma AS lemma, word.pos AS pos
ORDER BY lemma, pos
LIMIT $limit
