"""The edits file: reading its lines as changes to a lexicon, and writing changes as its lines."""
