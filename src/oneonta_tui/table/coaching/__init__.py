"""The coach at a table: hints, reviews and Show me."""
