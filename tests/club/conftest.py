import pytest


@pytest.fixture(autouse=True)
def _small_books(small_leagues):
    """A book with little room is saved much sooner."""
