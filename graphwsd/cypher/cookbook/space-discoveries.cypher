// Close neighbours in a space that WordNet does not join within three steps.
// :param {limit: 20, lexicon: "default"}
MATCH (a:Synset {lexicon: $lexicon})-[link:DISTRIBUTIONAL]->(b:Synset)
WITH a, b, link ORDER BY link.weight DESC, a.name, b.name
WHERE NOT EXISTS {
  MATCH path = shortestPath((a)-[*..3]-(b))
  WHERE all(node IN nodes(path) WHERE node:Synset)
    AND none(step IN relationships(path) WHERE step:DISTRIBUTIONAL|GLOSS)
}
RETURN a.name AS sense, b.name AS neighbour, link.weight AS cosine, link.space AS space
LIMIT $limit
