// The neighbours that spaces gave to each sense of a word.
// :param {word: "bank", lexicon: "default"}
MATCH (:Word {lemma: $word, lexicon: $lexicon})-[:HAS_SENSE]->(:Sense)-[:IN_SYNSET]->(synset:Synset)
MATCH (synset)-[link:DISTRIBUTIONAL]-(other:Synset)
RETURN synset.name AS sense, other.name AS neighbour, link.weight AS cosine, link.space AS space
ORDER BY sense, cosine DESC, neighbour, space
