// An edge of this type that names no space was made by someone else, and stays.
MATCH (:Synset {lexicon: $lexicon})-[link:DISTRIBUTIONAL]->()
WHERE link.space = coalesce($space, link.space)
DELETE link
RETURN count(*)
