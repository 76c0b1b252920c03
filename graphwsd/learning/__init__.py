"""Learning from examples: features, classifiers, bootstrapping, pseudo-words, parallel text."""
