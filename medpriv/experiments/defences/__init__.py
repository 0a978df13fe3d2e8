"""What each defence buys, and what it costs."""
