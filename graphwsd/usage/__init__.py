"""The usage notes: how common each sense is today, and which words go with it."""
