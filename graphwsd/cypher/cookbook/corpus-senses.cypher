// The senses in which each document of a corpus uses a word.
// :param {word: "bank", corpus: "default", lexicon: "default"}
MATCH (:Word {lemma: $word})-[:HAS_SENSE]->(sense:Sense)-[:IN_SYNSET]->(synset:Synset)
MATCH (sense)<-[:MEANS]-(:Mention {corpus: $corpus, lexicon: $lexicon})-[:IN_SENTENCE]->(:Sentence)
  <-[:HAS_SENTENCE]-(document:Document)
RETURN document.name AS document, synset.name AS synset, count(*) AS mentions, synset.definition AS definition
ORDER BY document, mentions DESC, synset
