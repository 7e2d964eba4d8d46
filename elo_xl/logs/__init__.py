"""Files and ranges to rows, and rows to games."""
