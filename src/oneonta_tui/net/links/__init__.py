"""The byte streams that the protocol runs over. None of them ever blocks."""
