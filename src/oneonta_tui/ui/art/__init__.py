"""Pictures: cards, backgrounds, portraits and banners."""
