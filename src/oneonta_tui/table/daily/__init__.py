"""The daily deal: a try at one, and the calendar of them all."""
