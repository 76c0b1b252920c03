// The named things of a kind, and of the kinds below it.
// :param {synset: "planet.n.01", lexicon: "default"}
MATCH (synset:Synset {name: $synset, lexicon: $lexicon})
MATCH (synset)<-[:HYPERNYM*0..]-()<-[:INSTANCE_HYPERNYM]-(instance)
RETURN DISTINCT instance.name AS instance, instance.definition AS definition
ORDER BY instance
