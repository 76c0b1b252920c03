// 1 / (1 + the edges on the shortest path through a common hypernym).
// Synsets with no common hypernym, as many verbs are, give no row.
// :param {a: "dog.n.01", b: "cat.n.01", lexicon: "default"}
MATCH (a:Synset {name: $a, lexicon: $lexicon}), (b:Synset {name: $b, lexicon: $lexicon})
MATCH up = (a)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(ancestor)
WITH b, ancestor, min(length(up)) AS fromA
MATCH up = (b)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(top)
WITH ancestor, top, min(fromA + length(up)) AS edges
WHERE top = ancestor
RETURN 1.0 / (1 + edges) AS similarity, ancestor.name AS hypernym
ORDER BY similarity DESC, hypernym
LIMIT 1
