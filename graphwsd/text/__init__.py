"""The `Document`, and every way to get one: from raw text, and from the readers."""
