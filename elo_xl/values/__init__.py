"""One cell to a result, a date or a name."""
