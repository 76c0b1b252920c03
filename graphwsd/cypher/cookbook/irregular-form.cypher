// The lemmas of an irregular form.
// :param {form: "geese", lexicon: "default"}
MATCH (inflection:Inflection {form: replace(toLower(trim($form)), ' ', '_'), lexicon: $lexicon})
RETURN inflection.pos AS pos, inflection.lemmas AS lemmas
ORDER BY pos
