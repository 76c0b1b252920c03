"""The parts of `scripts.build_tagger`."""
