"""The ways to a table. Each turns input into requests, and events into output."""
