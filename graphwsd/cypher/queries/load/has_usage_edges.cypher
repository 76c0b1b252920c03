RETURN EXISTS { (:Synset {lexicon: $lexicon})-[link:USAGE WHERE link.origin IN $origins]->() }
