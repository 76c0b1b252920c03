"""The output formats of `graphwsd disambiguate`."""
