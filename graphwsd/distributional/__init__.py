"""Word spaces: counting, weighting and questions, over whatever units they are handed."""
