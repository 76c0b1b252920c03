// The nouns that occur in the same sentences of a corpus as a concept or any kind of it.
// :param {synset: "vehicle.n.01", corpus: "default", top: 20, lexicon: "default"}
MATCH (:Synset {name: $synset, lexicon: $lexicon})<-[:HYPERNYM|INSTANCE_HYPERNYM*0..]-(kind:Synset)
WITH DISTINCT kind
MATCH (kind)<-[:IN_SYNSET]-(:Sense)<-[:MEANS]-(mention:Mention {corpus: $corpus})-[:IN_SENTENCE]->(sentence)
WITH sentence, collect(mention) AS own
MATCH (sentence)<-[:IN_SENTENCE]-(other:Mention)-[:MEANS]->(:Sense)-[:IN_SYNSET]->(synset:Synset {pos: "n"})
WHERE NOT other IN own
RETURN synset.name AS synset, count(DISTINCT sentence) AS sentences, synset.definition AS definition
ORDER BY sentences DESC, synset
LIMIT $top
