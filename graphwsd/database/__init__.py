"""Neo4j: the connection, the state of what is loaded, and the live side of `EdgeSource`."""
