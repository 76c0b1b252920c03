// Whether a user's synset or sense has no name or key yet.
RETURN EXISTS { MATCH (n:Synset) WHERE n.loaded IS NULL AND n.name IS NULL }
  OR EXISTS { MATCH (n:Sense) WHERE n.loaded IS NULL AND n.key IS NULL }
