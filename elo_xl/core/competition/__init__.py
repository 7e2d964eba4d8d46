"""Competitions: who has played whom, the table by points, and who meets next."""
