"""Making the views of a club, whose types are in `club/views.py`."""
