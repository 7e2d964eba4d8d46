"""Which column of a league's Games sheet holds what: Settings names each by its header."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from elo_xl.cells.contents import text_of
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted

# By role, which is the rule's name without "column". A blank setting means the header given here.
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
LONE_LOSER = "Settings has a loser column and no winner column. Name both, or neither"
NAMED_TWICE = "Settings names one column of Games twice. Give each its own header"
HEADER_CURE = "Type it in row 1, or change {} column on Settings"
NONE = "none"

# Parts of a header, in which * is any text and | is its start or end.
LIKE_PARTNERS = ("partner", "team*mate", "|player 3|", "|player 4|", "|opponent 2|")
LOOK_ALIKES = (
    *LIKE_PARTNERS,
    *(
        pattern
        for points in ("score", "points", "goals")
        for side in ("opp", "away", "black", "loser", "their", "2")
        for pattern in (f"{side}*{points}|", f"|{points}*{side}")
    ),
    *("|score|", "|score b|", "against|"),
)


def named_in(columns: Mapping[str, str], seats: int) -> dict[str, str]:
    """Of the column rules on Settings, those that differ from a blank."""
    return {
        role: names.tidy(columns[role])
        for role in roles(seats)
        if names.key(columns.get(role, "")) not in ("", names.key(USUAL[role] or NONE))
    }


def roles(seats: int) -> list[str]:
    """Those that Settings has a row for."""
    return [role for role in USUAL if role not in SEATS[seats:]]


def uses(seats: int) -> list[str]:
    """What is read from Games. A winner and a loser only stand in for these."""
    return [role for role in roles(seats) if role not in ("winner", "loser")]


def settings(seats: int) -> list[str]:
    return [f"{role} column" for role in roles(seats)]


def in_force(named: Mapping[str, str], seats: int) -> dict[str, str]:
    """For each thing that is read, the role whose header says where.

    A winner and a loser stand in for the two sides. A winner alone stands in for the score.
    """
    wanted = {role: role for role in roles(seats) if USUAL[role]}
    if "opponent score" in named:
        wanted["opponent score"] = "opponent score"
    if "loser" in named:
        if "winner" not in named:
            raise InputError(LONE_LOSER)
        return wanted | {"player": "winner", "opponent": "loser"}
    if "winner" in named:
        wanted.pop("opponent score", None)
        wanted["score"] = "winner"
    return wanted


def find_columns(header: Sequence[object], named: Mapping[str, str], seats: int) -> dict[str, int]:
    """The first column under each header. Winner and Loser need no Score beside them."""
    keys = [names.key(text_of(cell)) for cell in header]
    found: dict[str, int] = {}
    for use, role in in_force(named, seats).items():
        title = named.get(role, USUAL[role])
        if names.key(title) in keys:
            found[use] = keys.index(names.key(title))
        elif role != "score" or "loser" not in named or named.keys() & {role, "opponent score"}:
            cause = f"Games has no header {quoted(title)}"
            raise InputError(f"{cause}. {HEADER_CURE.format(role)}")
    if len(set(found.values())) < len(found):
        raise InputError(NAMED_TWICE)
    return found


def unread_header(header: Sequence[object], named: Mapping[str, str], seats: int) -> str:
    """The first added column that looks like partners or an opponent's score, if any."""
    read = find_columns(header, named, seats).values()
    patterns = LIKE_PARTNERS if named.keys() & {"winner", "opponent score"} else LOOK_ALIKES
    for column, title in enumerate(names.tidy(text_of(cell)) for cell in header):
        if column not in read and any(
            fnmatchcase(f"|{title.lower()}|", f"*{pattern}*") for pattern in patterns
        ):
            return title
    return ""


def unread_warning(title: str, seats: int) -> str:
    cures = [
        "If it holds the opponent's score, name it beside opponent score column on Settings",
        "name it beside partner column" if seats == 4 else "use `elo-xl league OLD --doubles`",
    ]
    return f"The column {quoted(title)} on Games is not read. {'; if partners, '.join(cures)}."
