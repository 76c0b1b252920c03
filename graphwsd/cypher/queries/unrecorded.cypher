// Whether a load's nodes are there, for when its Lexicon node has been deleted.
RETURN EXISTS { (:Synset {lexicon: $lexicon, loaded: true}) } AS present,
  EXISTS { (:Synset {lexicon: $lexicon})-[link:GLOSS]->() WHERE link.origin STARTS WITH 'gloss-links' }
