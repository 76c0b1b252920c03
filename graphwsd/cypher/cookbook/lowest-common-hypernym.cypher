// The deepest synset above two synsets, and the edges between them through it.
// A synset's depth is the number of nodes on its longest path to a root.
// :param {a: "violin.n.01", b: "cornet.n.01", lexicon: "default"}
MATCH (a:Synset {name: $a, lexicon: $lexicon}), (b:Synset {name: $b, lexicon: $lexicon})
MATCH up = (a)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(ancestor)
WITH b, ancestor, min(length(up)) AS fromA
MATCH up = (b)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(top)
WITH ancestor, top, min(fromA + length(up)) AS edges
WHERE top = ancestor
MATCH up = (ancestor)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->()
WITH ancestor, edges, max(length(up)) + 1 AS depth
RETURN ancestor.name AS hypernym, depth, edges
ORDER BY depth DESC, edges, hypernym
LIMIT 1
