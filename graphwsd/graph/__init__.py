"""The network for computing: sentence graphs, measures and PageRank signatures."""
