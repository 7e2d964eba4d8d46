"""Which column of a league's Games sheet holds what: Settings names each by its header.

A role is the name of a column's rule without the word "column", as "opponent score".
"""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import ChangeRule, Cure, Mend, Suggestion
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, quoted

# By role, the header that a blank setting means.
USUAL = {
    "date": "Date",
    "player": "Player",
    "opponent": "Opponent",
    "score": "Score",
    "opponent score": "",
    "winner": "",
    "loser": "",
    "partner": "Partner",
    "opponent partner": "Opponent partner",
}
SEATS = ("player", "opponent", "partner", "opponent partner")
NONE = "none"

# The status line says these in the same words.
LONE_LOSER = "Settings has a loser column and no winner column. Name both, or neither"
NAMED_TWICE = "Settings names one column of Games twice. Give each its own header"
HEADER_CURE = "Type it in row 1, or change {} column on Settings"

# Parts of a header, in which * is any text and | is its start or end.
LIKE_PARTNERS = ("partner", "team*mate", "|player 3|", "|player 4|", "|opponent 2|")


def _like_an_opponents_score() -> list[str]:
    """Give patterns for headers such as "Away goals" or "Points against".

    In them, * is any text and | is the header's start or end.
    """
    patterns = []
    for points in ("score", "points", "goals"):
        for side in ("opp", "away", "black", "loser", "their", "2"):
            patterns += [f"{side}*{points}|", f"|{points}*{side}"]
    return [*patterns, "|score|", "|score b|", "against|"]


LOOK_ALIKES = (*LIKE_PARTNERS, *_like_an_opponents_score())


def named_in(columns: Mapping[str, str], seats: int) -> dict[str, str]:
    """Give the headers that Settings names in place of the usual ones, as {"player": "White"}.

    `columns` has what is typed there, in the same form. `seats` is the number of players in a game.
    """
    headers = {}
    for role in roles(seats):
        key = names.key(columns.get(role, ""))
        if key and key != names.key(USUAL[role] or NONE):
            headers[role] = names.tidy(columns[role])
    return headers


def roles(seats: int) -> list[str]:
    """Give the kinds of column that Settings can name, such as "date", "score" or "winner".

    `seats` is the number of players in a game. With 2, there are no columns for partners.
    """
    unused_seats = SEATS[seats:]
    return [role for role in USUAL if role not in unused_seats]


def uses(seats: int) -> list[str]:
    """Give what can be read from Games, such as "date" or "score", with `seats` players a game.

    "winner" and "loser" are left out, since their columns are read in place of others.
    """
    return [role for role in roles(seats) if role not in ("winner", "loser")]


def settings(seats: int) -> list[str]:
    """Give the names of the rules on Settings that name columns."""
    return [f"{role} column" for role in roles(seats)]


def _roles_to_find(headers: Mapping[str, str], seats: int) -> dict[str, str]:
    """Give, for each thing that is read from Games, the kind of column that supplies it.

    That is mostly its own, as in {"date": "date"}. But if `headers`, which Settings names, has a
    winner and a loser, they supply the player and the opponent. A winner alone supplies the score,
    and a loser alone is refused.
    """
    wanted = {role: role for role in roles(seats) if USUAL[role]}
    if "opponent score" in headers:
        wanted["opponent score"] = "opponent score"
    if "loser" in headers:
        if "winner" not in headers:
            raise InputError(LONE_LOSER)
        return wanted | {"player": "winner", "opponent": "loser"}
    if "winner" in headers:
        wanted.pop("opponent score", None)
        wanted["score"] = "winner"
    return wanted


def find_columns(row: Sequence[object], headers: Mapping[str, str], seats: int) -> dict[str, int]:
    """Give the columns to read, from 0, by the header row of Games: {"date": 0, "player": 1, ...}.

    `headers` has those that Settings names in place of the usual ones, and `seats` is the number of
    players in a game. Refuse a header that is missing, or a column that is named twice.
    """
    keys = [names.key(text_of(cell)) for cell in row]
    # Winner and Loser need no Score beside them, unless Settings names a column of scores.
    may_lack_score = "loser" in headers and headers.keys().isdisjoint({"score", "opponent score"})
    found: dict[str, int] = {}
    for use, role in _roles_to_find(headers, seats).items():
        title = headers.get(role, USUAL[role])
        if names.key(title) in keys:
            found[use] = keys.index(names.key(title))
        elif not (role == "score" and may_lack_score):
            cause = f"Games has no header {quoted(title)}."
            raise InputError(cause, cures=[Mend(HEADER_CURE.format(role))])
    if len(set(found.values())) < len(found):
        raise InputError(NAMED_TWICE)
    return found


def unread_header(row: Sequence[object], headers: Mapping[str, str], seats: int) -> str:
    """Give the first unread header that looks like partners or an opponent's score, or "".

    `row` is the header row of Games, `headers` has those that Settings names in place of the usual
    ones, and `seats` is the number of players in a game.
    """
    read_columns = find_columns(row, headers, seats).values()
    result_is_settled = "winner" in headers or "opponent score" in headers
    patterns = LIKE_PARTNERS if result_is_settled else LOOK_ALIKES
    for column, cell in enumerate(row):
        title = names.tidy(text_of(cell))
        looks_alike = any(fnmatchcase(f"|{title.lower()}|", f"*{part}*") for part in patterns)
        if looks_alike and column not in read_columns:
            return title
    return ""


def problem_of_unread_column(title: str, seats: int) -> Problem:
    """Warn of a column that looks like partners or an opponent's score, and is not read.

    `seats` is the number of players in a game: 2 in a league of singles, and 4 in one of doubles.
    """
    if_score = Mend(
        "name it beside opponent score column on Settings", when="if it holds the opponent's score"
    )
    if_partners: Cure
    if seats == 4:
        if_partners = Mend("name it beside partner column", when="if partners")
    else:
        if_partners = Suggestion(
            ChangeRule("repair the league with", "doubles"), when="if partners"
        )
    cause = f"The column {quoted(title)} on Games is not read."
    return Problem(Code.LEAGUE_PART, cause, cures=[if_score, if_partners])


def unread_warning(title: str, seats: int) -> str:
    """Give the workbook's own warning that a column like partners or a score is not read.

    Unlike `problem_of_unread_column`, a sheet has no control for doubles, and points to the app.
    """
    if seats == 4:
        if_partners = "name it beside partner column"
    else:
        if_partners = "add a doubles game in the app (elo.html)"
    return (
        f"The column {quoted(title)} on Games is not read. If it holds the opponent's score, name "
        f"it beside opponent score column on Settings; if partners, {if_partners}."
    )
