"""The shapes of log: each a frozen layout, and how its rows become games."""
