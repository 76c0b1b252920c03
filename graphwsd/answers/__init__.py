"""From a block of text to its annotations, by one method with its settings."""
