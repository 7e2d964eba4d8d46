"""Ratings from games: by Elo, game after game, or by a fit of all games at once."""
