// The user's usage notes, and the spellings that get no sense.
RETURN COLLECT {
  MATCH (n:UsageNote) WHERE coalesce(n.lexicon, $lexicon) = $lexicon AND n.key IS NOT NULL
  RETURN [elementId(n), n.key, n.frequency, n.phrases, n.topics] ORDER BY elementId(n)
}, COLLECT {
  MATCH (n:NoSense) WHERE coalesce(n.lexicon, $lexicon) = $lexicon AND n.spelling IS NOT NULL
  RETURN toString(n.spelling)
}
