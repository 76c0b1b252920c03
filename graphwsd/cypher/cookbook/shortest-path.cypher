// A shortest path between two synsets, over any relations in either direction.
// :param {a: "violin.n.01", b: "cornet.n.01", lexicon: "default"}
MATCH (a:Synset {name: $a, lexicon: $lexicon}), (b:Synset {name: $b, lexicon: $lexicon})
MATCH path = shortestPath((a)-[*0..]-(b))
WHERE all(node IN nodes(path) WHERE node:Synset)
  AND none(step IN relationships(path) WHERE step:GLOSS)
RETURN length(path) AS edges, path
