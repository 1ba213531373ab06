"""Parts that several screens draw and operate."""
