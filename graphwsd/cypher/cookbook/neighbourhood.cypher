// A word, its synsets and their neighbours, as paths that Browser draws.
// :param {word: "violin", limit: 200, lexicon: "default"}
MATCH (word:Word {lemma: replace(toLower(trim($word)), ' ', '_'), lexicon: $lexicon})
MATCH path = (word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->()-[:!GLOSS]-{0,1}(neighbour:Synset)
RETURN path
ORDER BY length(path), word.pos, sense.number, neighbour.name
LIMIT $limit
