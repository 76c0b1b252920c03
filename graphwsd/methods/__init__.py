"""One file for each family of methods, and the registry."""
