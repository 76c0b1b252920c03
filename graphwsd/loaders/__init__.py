"""Wordnets and edge lists to a lexicon; a lexicon into Neo4j and back."""
