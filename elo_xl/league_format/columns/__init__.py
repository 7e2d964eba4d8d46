"""The columns of a league's Games sheet: which one holds what."""
