"""Two players on the same cards: a friend's challenge, and the sheet that compares them."""
