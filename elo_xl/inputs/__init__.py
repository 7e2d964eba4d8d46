"""All that a job is given: one log or several, a list of players, and a table of rules."""
