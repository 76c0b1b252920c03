"""Scoring answers against gold keys, and comparing methods."""
