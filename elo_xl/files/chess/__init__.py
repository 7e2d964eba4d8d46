"""Chess events' own files, which list each game twice: once in each player's row."""
