// From schema 1 to 2: the texts with saved chains become the documents of the corpus `chains`.
CALL () {
  MATCH (text:ChainedText&!Document)
  WHERE text.lexicon IS NOT NULL
  WITH text ORDER BY text.saved, text.name
  MERGE (corpus:Corpus {name: $corpus, lexicon: text.lexicon})
  WITH corpus, collect(text) AS texts, coalesce(corpus.added, 0) AS before
  SET corpus.added = before + size(texts)
  WITH corpus, texts, before
  UNWIND range(0, size(texts) - 1) AS at
  WITH corpus, texts[at] AS text, before + at AS number
  SET text:Document, text.corpus = corpus.name, text.number = number
  CREATE (corpus)-[:HAS_DOCUMENT]->(text)
  WITH text
  MATCH (text)-[:HAS_SENTENCE]->(:Sentence)<-[:IN_SENTENCE]-(mention:Mention)
  SET mention.corpus = text.corpus
}
MATCH (n:Lexicon {schema: 1}) WHERE n.finished IS NOT NULL
SET n.schema = 2
