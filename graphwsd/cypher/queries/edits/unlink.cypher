// A row has the element ids of a link's ends, and the types that mean it in each direction.
UNWIND $rows AS row
MATCH (a)-[r]-(b) WHERE elementId(a) = row[0] AND elementId(b) = row[1]
  AND (startNode(r) = a AND toLower(type(r)) = row[2] OR endNode(r) = a AND toLower(type(r)) IN row[3])
WITH DISTINCT r, row[4] AS weight
// A relationship that only gets another weight keeps the user's own properties.
CALL (r, weight) { WITH r, weight WHERE weight IS NOT NULL SET r.weight = weight }
CALL (r, weight) { WITH r, weight WHERE weight IS NULL DELETE r }
