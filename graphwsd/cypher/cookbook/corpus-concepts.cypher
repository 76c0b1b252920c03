// A corpus's commonest concepts, each noun rolled up to the synset that is `level` steps under entity.
// A noun that is higher than that counts as itself.
// :param {corpus: "default", level: 5, top: 20, lexicon: "default"}
MATCH (:Corpus {name: $corpus, lexicon: $lexicon})-[:HAS_DOCUMENT]->(:Document)-[:HAS_SENTENCE]->(:Sentence)
  <-[:IN_SENTENCE]-(mention:Mention)-[:MEANS]->(:Sense)-[:IN_SYNSET]->(synset:Synset {pos: "n"})
WITH synset, count(*) AS mentions, min(mention.lemma) AS word
CALL (synset) {
  MATCH path = (synset)-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(root)
  WHERE NOT (root)-[:HYPERNYM|INSTANCE_HYPERNYM]->()
  WITH reverse(nodes(path)) AS above ORDER BY size(above), [each IN above | each.name] LIMIT 1
  RETURN coalesce(above[$level], synset) AS concept
}
WITH concept, mentions, word ORDER BY mentions DESC, word
RETURN concept.name AS concept, sum(mentions) AS mentions, collect(DISTINCT word)[..6] AS words
ORDER BY mentions DESC, concept
LIMIT $top
