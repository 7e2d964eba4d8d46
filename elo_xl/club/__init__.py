"""Running a club from its league: actions, the edits that they become, and what the views show."""
