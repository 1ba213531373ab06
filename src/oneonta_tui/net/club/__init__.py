"""A server's tables: rooms that no host sits in, and that outlast the server."""
