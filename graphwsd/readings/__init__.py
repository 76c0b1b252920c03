"""Choosing how to read each word of raw text: as which word or multiword, or with no sense."""
