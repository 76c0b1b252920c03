// Wu and Palmer's similarity: 2d / (2d + edges), where d is a common hypernym's depth.
// A root has depth 1. Synsets with no common hypernym, as many verbs are, give no row.
// :param {a: "dog.n.01", b: "cat.n.01", lexicon: "default"}
MATCH (a:Synset {name: $a, lexicon: $lexicon}), (b:Synset {name: $b, lexicon: $lexicon})
MATCH up = (a)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(ancestor)
WITH b, ancestor, min(length(up)) AS fromA
MATCH up = (b)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(top)
WITH ancestor, top, min(fromA + length(up)) AS edges
WHERE top = ancestor
MATCH up = (ancestor)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->()
WITH ancestor, edges, max(length(up)) + 1 AS depth
RETURN 2.0 * depth / (2 * depth + edges) AS similarity, ancestor.name AS hypernym
ORDER BY similarity DESC, hypernym
LIMIT 1
