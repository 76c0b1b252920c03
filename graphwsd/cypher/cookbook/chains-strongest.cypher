// The strongest chains of each text that `graphwsd chains --save` stored.
// :param {top: 5, lexicon: "default"}
MATCH (text:ChainedText {lexicon: $lexicon})-[:HAS_CHAIN]->(chain:Chain)
WHERE chain.number <= $top
RETURN text.name AS text, chain.number AS chain, chain.score AS score, chain.strong AS strong,
  chain.words AS words
ORDER BY text, chain
