"""Dense vectors: the sentence encoder, and the synsets' vectors that were made with it."""
