"""The page for phones: what it shows, and the server that hands it out."""
