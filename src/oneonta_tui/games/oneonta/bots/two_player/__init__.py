"""The expert against one other player."""
