// Labels and properties that users have put on loaded nodes and on the relationships they start.
MATCH (n:Word|Sense|Synset|Inflection {lexicon: $lexicon, loaded: true})
UNWIND [label IN labels(n) WHERE NOT label IN ['Word', 'Sense', 'Synset', 'Inflection'] | ':' + label]
  + [key IN keys(n) WHERE NOT key IN [
    'lexicon', 'loaded', 'id', 'name', 'pos', 'lemmas', 'definition', 'examples', 'lexfile',
    'lemma', 'key', 'number', 'count', 'form'
  ]]
  + COLLECT {
    MATCH (n)-[r]->()
    UNWIND keys(r) AS key
    WITH key WHERE NOT key IN ['weight', 'origin', 'source_key', 'target_key']
    RETURN key
  } AS name
RETURN name, count(*) AS count
ORDER BY name
