"""All that is special about format 1, and lifting such a league to the present form."""

from elo_xl.core.rules import Rules
from elo_xl.league_format.book import PLAYER_HEADERS, Grid, LeagueBook, Typed, game_headers
from elo_xl.league_format.headers import with_headers_first
from elo_xl.league_format.players import FURTHER_HEADERS, with_empty_columns
from elo_xl.league_format.traits import Traits

VERSION = 1
# Its sheets have no marks, so these defined names tell it from other workbooks.
DEFINED_NAMES = {"K_factor", "Game_states", "Player_faults"}
TRAITS = Traits(
    labels={
        "Leaderboard": "A4:I4",
        "Profile": "A2 C2 A4:I4 A25 A26:H26",
        "Preview": "A2:A14 C2:C3 A16",
        "History": "A2 A4:R4",
        "Help": "A2:A28",
    },
    names_columns=False,
    scores_are_words=True,
    skips_pasted_headers=True,
    lacks_sheets=("Poster", "Cross-table"),
    names_only_workings=True,
    has_narrow_settings=True,
)


def lifted(games: Grid, players: Grid, settings: Rules, seats: int) -> LeagueBook:
    """Turn the Games and Players of a league of format 1 into a league of the present format.

    Its columns have fixed headers, and go to the front. Refuse a sheet that lacks one. `seats` is
    the number of players in a game.
    """
    first_row, typed_games = with_headers_first(games, "Games", game_headers(seats))
    typed_players = lifted_players(players)
    return LeagueBook(
        typed_games, typed_players, settings, seats, first_row=first_row, traits=TRAITS
    )


def lifted_players(rows: Grid) -> Typed:
    """Give a Players sheet of format 1 with empty Also known as, Earlier games and Has left.

    Format 1 has none of them, so a column that has such a header is the organiser's own.
    """
    _, players = with_headers_first(rows, "Players", PLAYER_HEADERS)
    return Typed(with_empty_columns(players.rows, FURTHER_HEADERS), players.in_place)
