"""What one cell means as a result, a date or a side, and what a header says of its column."""
