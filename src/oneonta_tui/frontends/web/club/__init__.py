"""What a browser finds on a server: its menu, its tables, and games against the computer."""
