"""The file format of a live league: what its organiser typed, and how that is read."""
