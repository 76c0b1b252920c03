// Saved text. A document's name is unique within its corpus, and that within a lexicon.
CREATE CONSTRAINT graphwsd_corpus IF NOT EXISTS
FOR (n:Corpus) REQUIRE (n.name, n.lexicon) IS UNIQUE;
CREATE CONSTRAINT graphwsd_document IF NOT EXISTS
FOR (n:Document) REQUIRE (n.name, n.corpus, n.lexicon) IS UNIQUE;
CREATE INDEX graphwsd_synset_lexfile IF NOT EXISTS FOR (n:Synset) ON (n.lexfile);
// Schema 1 had no corpora, and so a text's name was unique by itself.
DROP CONSTRAINT graphwsd_chained_text IF EXISTS;
