// Which of WordNet's relations hold between the neighbours of each space.
// :param {lexicon: "default"}
MATCH (a:Synset {lexicon: $lexicon})-[link:DISTRIBUTIONAL]->(b:Synset)
WITH link, coalesce(
  head(COLLECT {
    MATCH (a)-[edge]-(b) WHERE NOT type(edge) IN ['DISTRIBUTIONAL', 'GLOSS']
    RETURN toLower(type(edge)) AS name ORDER BY name
  }),
  CASE WHEN EXISTS { (a)-[:HYPERNYM]->()<-[:HYPERNYM]-(b) } THEN 'sibling' ELSE 'none' END
) AS relation
RETURN link.space AS space, relation, count(*) AS edges, round(avg(link.weight), 3) AS cosine
ORDER BY space, edges DESC, relation
