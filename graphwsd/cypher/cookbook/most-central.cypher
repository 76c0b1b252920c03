// The synsets with the highest scores that `graphwsd centrality --save` has written.
// This is a survey: it visits every synset.
// :param {measure: "pagerank", limit: 10, lexicon: "default"}
MATCH (n:Synset {lexicon: $lexicon})
WITH n, n['centrality_' + $measure] AS score
WHERE score IS NOT NULL
RETURN n.name AS synset, score, n.definition AS definition
ORDER BY score DESC, synset
LIMIT $limit
