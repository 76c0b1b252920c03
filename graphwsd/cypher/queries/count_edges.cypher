// Of all lexicons together, from Neo4j's own tally.
MATCH (:Synset)-[r]->()
RETURN count(r)
