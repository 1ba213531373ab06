"""What the visitors of one server share: who they are, the high scores and the daily boards."""
