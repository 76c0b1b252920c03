// The columns are those of added_senses, without its last.
MATCH (sense:Sense {lexicon: $lexicon, loaded: true})
MATCH (word:Word)-[:HAS_SENSE]->(sense)-[:IN_SYNSET]->(synset:Synset)
RETURN collect([elementId(sense), sense.key, word.lemma, word.pos, elementId(synset), sense.number, sense.count])
