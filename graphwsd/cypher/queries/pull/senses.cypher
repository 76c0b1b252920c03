// The columns are those of added_senses.
MATCH (sense:Sense {lexicon: $lexicon, loaded: true})
MATCH (word:Word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset:Synset)
RETURN collect([id(sense), sense.key, word.lemma, word.pos, id(synset), sense.number, sense.count])
