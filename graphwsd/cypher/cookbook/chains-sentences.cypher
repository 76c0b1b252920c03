// The sentences through which the saved chains of a word run.
// :param {word: "machine", lexicon: "default"}
MATCH (text:ChainedText {lexicon: $lexicon})-[:HAS_CHAIN]->(chain:Chain)
WHERE $word IN chain.words
MATCH (chain)-[:HAS_MEMBER]->(mention:Mention)-[:IN_SENTENCE]->(sentence:Sentence)
WITH text, chain, sentence, mention ORDER BY mention.start
RETURN text.name AS text, chain.number AS chain, sentence.number AS number,
  collect(mention.text) AS members, sentence.text AS sentence
ORDER BY text, chain, number
