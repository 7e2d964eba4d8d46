"""The actions on a competition."""
