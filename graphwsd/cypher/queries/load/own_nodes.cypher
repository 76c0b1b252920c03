// Users' nodes that could break a uniqueness constraint.
MATCH (n:Word|Sense|Synset {lexicon: $lexicon})
WHERE n.loaded IS NULL
RETURN CASE WHEN n:Synset THEN 'Synset' WHEN n:Sense THEN 'Sense' ELSE 'Word' END AS label,
  CASE WHEN n:Synset THEN n.id WHEN n:Sense THEN n.key ELSE n.lemma + '.' + n.pos END AS name
