"""What each column of a log is for, as plain data. It is guessed elsewhere, or stated."""
