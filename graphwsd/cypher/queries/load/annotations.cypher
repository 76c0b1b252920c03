// Labels and properties that users have put on loaded nodes and on the relationships they start.
MATCH (n:Word|Sense|Synset|Inflection {lexicon: $lexicon, loaded: true})
UNWIND [label IN labels(n) WHERE NOT label IN ['Word', 'Sense', 'Synset', 'Inflection'] | ':' + label]
  + [key IN keys(n) WHERE NOT key IN $node_keys AND NOT key STARTS WITH 'centrality_']
  + COLLECT {
    MATCH (n)-[r]->()
    UNWIND keys(r) AS key
    WITH key WHERE NOT key IN $edge_keys
    RETURN key
  } AS name
RETURN name, count(*) AS count
ORDER BY name
