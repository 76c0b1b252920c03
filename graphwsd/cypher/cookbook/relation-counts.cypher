// How many relationships there are of each type.
// This is a survey: it visits every relationship.
// :param {lexicon: "default"}
MATCH (:Synset {lexicon: $lexicon})-[edge]->(:Synset)
RETURN type(edge) AS type, count(*) AS count
ORDER BY count DESC, type
