"""The table, as every game shares it."""
