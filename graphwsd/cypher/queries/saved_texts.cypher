// The saved texts whose names begin so, with the file that each was read from.
MATCH (text:ChainedText {lexicon: $lexicon})
WHERE text.name STARTS WITH $name
RETURN text.name, text.source
