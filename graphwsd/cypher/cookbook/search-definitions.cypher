// The synsets whose definitions have all of some words, best first.
// The index stems them. Each is put in quotes, so that none is read as Lucene's syntax.
// :param {text: "sloping land water", limit: 10, lexicon: "default"}
WITH split(replace(replace($text, '\\', ' '), '"', ' '), ' ') AS words
WITH reduce(query = '', word IN words | query + ' +"' + word + '"') AS query
CALL db.index.fulltext.queryNodes('graphwsd_definitions', query) YIELD node, score
WHERE node.lexicon = $lexicon
RETURN node.name AS synset, node.definition AS definition
ORDER BY score DESC, synset
LIMIT $limit
