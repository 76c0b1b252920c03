CALL db.relationshipTypes() YIELD relationshipType
WHERE NOT relationshipType IN ['HAS_SENSE', 'IN_SYNSET']
RETURN collect(relationshipType)
