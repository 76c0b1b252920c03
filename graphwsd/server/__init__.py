"""`graphwsd serve`: the HTTP API and the explorer. It needs the extra `server`."""
