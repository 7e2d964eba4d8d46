"""Which games of a season earn points, and in which table."""
