// Saved lexical chains. A text's name is unique within a lexicon.
CREATE CONSTRAINT graphwsd_chained_text IF NOT EXISTS
FOR (n:ChainedText) REQUIRE (n.name, n.lexicon) IS UNIQUE;
