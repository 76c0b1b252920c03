UNWIND $rows AS row
MATCH (a) WHERE elementId(a) = row[0]
MATCH (b) WHERE elementId(b) = row[1]
CREATE (a)-[:$($type) {weight: row[2], origin: $origin, source_key: row[3], target_key: row[4]}]->(b)
