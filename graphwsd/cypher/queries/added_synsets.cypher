// Synsets that no load made. `beside` tells which lexicon one belongs to if it names none.
MATCH (n:Synset)
WHERE n.loaded IS NULL AND coalesce(n.lexicon, $lexicon) = $lexicon
RETURN elementId(n) AS node, properties(n) AS properties,
  [(n)--(other:Synset) | [elementId(other), other.lexicon]]
    + [(n)<-[:IN_SYNSET]-(sense:Sense) | [elementId(sense), sense.lexicon]]
    + [(n)<-[:IN_SYNSET]-(:Sense)<-[:HAS_SENSE]-(word:Word) | [elementId(word), word.lexicon]] AS beside,
  EXISTS { (n)<-[:IN_SYNSET]-(:Sense)<-[:HAS_SENSE]-(:Word) } AS worded
