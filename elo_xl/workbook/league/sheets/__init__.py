"""The sheets of a live league that people see, with a module for each."""
