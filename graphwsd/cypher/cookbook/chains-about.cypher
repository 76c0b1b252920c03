// The saved chains that are about a concept or any kind of it, in whichever words.
// :param {synset: "device.n.01", lexicon: "default"}
MATCH (concept:Synset {name: $synset, lexicon: $lexicon})
MATCH (text:ChainedText {lexicon: $lexicon})-[:HAS_CHAIN]->(chain:Chain)
MATCH (chain)-[:HAS_MEMBER]->(mention:Mention)-[:MEANS]->(:Sense)-[:IN_SYNSET]->(synset:Synset)
WHERE EXISTS { (synset)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(concept) }
WITH text, chain, mention ORDER BY mention.start
RETURN text.name AS text, chain.number AS chain, count(mention) AS mentions,
  collect(DISTINCT mention.lemma) AS words
ORDER BY mentions DESC, text, chain
