"""Elo ratings for people who keep results in Excel."""

from elo_xl.model import expected_score, updated_rating

__all__ = ["expected_score", "updated_rating"]
