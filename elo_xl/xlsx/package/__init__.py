"""Editing a saved workbook part by part, so that what is not touched stays as it was."""
