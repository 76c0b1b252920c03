// What a verb's senses entail or cause.
// :param {word: "snore", lexicon: "default"}
MATCH (word:Word {lemma: replace(toLower(trim($word)), ' ', '_'), lexicon: $lexicon})
MATCH (word)-[:HAS_SENSE]->()-[:IN_SYNSET]->(synset)-[relation:ENTAILMENT|CAUSE]->(other)
RETURN synset.name AS synset, toLower(type(relation)) AS relation, other.name AS other
ORDER BY synset, other
