"""Ratings as tables, whose columns declare their formats."""
