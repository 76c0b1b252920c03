// Identity is per lexicon, so that several wordnets can stand side by side.
CREATE CONSTRAINT graphwsd_lexicon IF NOT EXISTS
FOR (n:Lexicon) REQUIRE n.lexicon IS UNIQUE;
CREATE CONSTRAINT graphwsd_synset IF NOT EXISTS
FOR (n:Synset) REQUIRE (n.id, n.lexicon) IS UNIQUE;
CREATE CONSTRAINT graphwsd_sense IF NOT EXISTS
FOR (n:Sense) REQUIRE (n.key, n.lexicon) IS UNIQUE;
CREATE CONSTRAINT graphwsd_word IF NOT EXISTS
FOR (n:Word) REQUIRE (n.lemma, n.pos, n.lexicon) IS UNIQUE;

// A constraint's index serves only a query that gives all of its properties. People give one.
CREATE INDEX graphwsd_synset_id IF NOT EXISTS FOR (n:Synset) ON (n.id);
CREATE INDEX graphwsd_synset_name IF NOT EXISTS FOR (n:Synset) ON (n.name);
CREATE INDEX graphwsd_sense_key IF NOT EXISTS FOR (n:Sense) ON (n.key);
CREATE INDEX graphwsd_word_lemma IF NOT EXISTS FOR (n:Word) ON (n.lemma);
CREATE INDEX graphwsd_inflection_form IF NOT EXISTS FOR (n:Inflection) ON (n.form);

CREATE FULLTEXT INDEX graphwsd_definitions IF NOT EXISTS FOR (n:Synset) ON EACH [n.definition]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}};
