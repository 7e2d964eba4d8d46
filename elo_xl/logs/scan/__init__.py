"""A pass over a log's rows, which finds what became of each."""
