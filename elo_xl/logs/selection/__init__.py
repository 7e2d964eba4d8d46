"""Which games count, and in which order."""
