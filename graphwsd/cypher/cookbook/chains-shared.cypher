// Pairs of saved texts, by the synsets that their chains share.
// :param {lexicon: "default"}
MATCH (text:ChainedText {lexicon: $lexicon})-[:HAS_CHAIN]->(:Chain)-[:HAS_MEMBER]->(:Mention)
  -[:MEANS]->(:Sense)-[:IN_SYNSET]->(synset:Synset)
WITH synset, collect(DISTINCT text.name) AS texts
UNWIND texts AS one
UNWIND [other IN texts WHERE other > one] AS other
WITH one, other, synset ORDER BY synset.name
RETURN one, other, count(synset) AS shared, collect(synset.name) AS synsets
ORDER BY shared DESC, one, other
