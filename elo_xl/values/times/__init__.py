"""Dates, times of day and time stamps, as people and programs write them."""
