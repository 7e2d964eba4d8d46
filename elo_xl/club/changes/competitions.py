"""The changes to a league's competitions, which Settings lists."""

from collections.abc import Sequence
from dataclasses import replace

from elo_xl.club import edits
from elo_xl.club.lines import Line
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, quoted
from elo_xl.league_format.book import ROUND
from elo_xl.league_format.columns.numbers import find_column
from elo_xl.league_format.competitions import COMPETITION, GAME, Competition, are_confusable
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling import widening
from elo_xl.workbook.league.filling.entering import GamesSheet

_LONGEST_CELL = 32_767


def _with_one(contents: Contents, old: Competition, new: Competition | None) -> Contents:
    """Give the league with `new` in the place of a competition, or with None without it."""
    competitions = [new if each.key == old.key else each for each in contents.competitions]
    return replace(contents, competitions=tuple(filter(None, competitions)))


def _with_terms(club: Club, new: Competition) -> Club:
    """Give the club with other terms for one of its competitions."""
    old = club.competition(new.name)
    if new == old:
        return club
    _refuse_unfit(club, new)
    return club.with_contents(_with_one(club.contents, old, new))


def _refuse_unfit(club: Club, competition: Competition) -> None:
    competition.refuse_bad_terms()
    club.contents.rules.with_values(competition.rule_values)  # it refuses, say, only two points
    if len(competition.terms.get("entrants", "")) > _LONGEST_CELL:
        raise InputError("the entrants' names are more than a cell holds")


def _refuse_taken(club: Club, name: str, own_name: str = "") -> None:
    """Refuse a name that another competition has, on Settings or in a row of Games."""
    listed = [each.name for each in club.contents.competitions]
    for taken in {*listed, *club.contents.competition_cells.values()}:
        if are_confusable(name, taken) and not are_confusable(own_name, taken):
            cause = f"the book has a competition {quoted(taken)} already"
            raise InputError(cause, cures=[Mend("choose another name")])


def _listable(club: Club, typed: str) -> str:
    """Give a name as the club spells it, and refuse one that a list of entrants cannot hold."""
    name = club.spelt(typed)
    if ";" in name:
        cause = f"{quoted(name)} has a semicolon, which stands between two entrants"
        raise InputError(cause, cures=[Mend("rename that player")])
    return name


def add(club: Club, change: edits.AddCompetition) -> Club:
    """List a competition on Settings, and give Games the columns for it."""
    new = Competition(change["competition"]).with_terms(change["terms"])
    new = new.with_people("entrants", (_listable(club, name) for name in change["entrants"]))
    if club.contents.competition(new.name) == new:
        return club
    _refuse_taken(club, new.name)
    _refuse_unfit(club, new)
    contents = club.contents
    header_row = contents.games.rows[0]
    missing = []
    for header in (COMPETITION, ROUND, GAME):
        column = find_column(header_row, header, taken=())
        if column is None:
            missing.append(header)
        elif column in (*contents.read_columns, contents.number_column):
            cause = f"a competition needs the column {header} of Games, which holds something else"
            raise InputError(cause, cures=[Mend("head that otherwise, on Games and on Settings")])
    contents = widening.with_columns(contents, missing)
    return club.with_contents(replace(contents, competitions=(*contents.competitions, new)))


def set_terms(club: Club, change: edits.SetTerms) -> Club:
    """Change some terms, unless one has become another than the edit found."""
    old = club.competition(change["competition"])
    for term, text in change["after"].items():
        present = old.terms.get(term, "")
        if present not in ("", text, change["before"][term]):
            raise InputError(f"the book now has {present} for the {term} of {old.name}")
    return _with_terms(club, old.with_terms(change["after"]))


def set_entrant(club: Club, change: edits.SetEntrant) -> Club:
    old = club.competition(change["competition"])
    player = _listable(club, change["player"])
    belongs = {
        "entrants": change["standing"] != "out",
        "withdrawals": change["standing"] == "withdrawn",
    }
    new = old
    for term, is_listed in belongs.items():
        people = [club.spelt(name) for name in old.people(term)]
        others = [name for name in people if name != player]
        new = new.with_people(term, [*people, player] if is_listed else others)
    return _with_terms(club, new)


def rename(club: Club, change: edits.RenameCompetition) -> Club:
    name = change["name"]
    if not club.contents.competition(change["competition"]) and club.contents.competition(name):
        return club
    old = club.competition(change["competition"])
    if old.name == name:
        return club
    _refuse_taken(club, name, old.name)
    sheet = GamesSheet(club.contents)
    for line in club.lines_of(old.name):
        sheet.write_own_cells(line.row, {COMPETITION: name})
    return club.with_contents(_with_one(sheet.contents, old, replace(old, name=name)))


def _without(club: Club, lines: Sequence[Line]) -> GamesSheet:
    sheet = GamesSheet(club.contents)
    for line in lines:
        sheet.clear(line.row)
    return sheet


def clear_draw(club: Club, change: edits.ClearDraw) -> Club:
    """Empty every row of a competition, unless one has got a result."""
    name = club.competition(change["competition"]).name
    lines = club.lines_of(name)
    if not all(line.is_bye or club.is_open(line) for line in lines):
        raise InputError(f"{quoted(name)} now has results, so it cannot be drawn again")
    return club.with_rows(_without(club, lines), [line.row for line in lines]) if lines else club


def delete(club: Club, change: edits.DeleteCompetition) -> Club:
    """Take a competition away. Its played games become ordinary ones, unless they are to go."""
    old = club.contents.competition(change["competition"])
    if old is None:
        return club
    lines = club.lines_of(old.name)
    kept = {line.row for line in lines if club.result(line).status in ("played", "bad")}
    if change["played_to_delete"]:
        played = sum(club.result(line).status == "played" for line in lines)
        if played > change["played_to_delete"]:
            raise InputError(f"{quoted(old.name)} has got more results since")
        kept = set()
    sheet = _without(club, [line for line in lines if line.row not in kept])
    for row in kept:
        sheet.write_own_cells(row, dict.fromkeys((COMPETITION, ROUND, GAME), ""))
    return club.with_contents(_with_one(sheet.contents, old, None))


def with_player_renamed(contents: Contents, club: Club, player: str, name: str) -> Contents:
    """Write `name` for `player` among entrants. Of two who are joined, one who is in stays in."""
    competitions = []
    for competition in contents.competitions:
        entrants = [club.spelt(each) for each in competition.people("entrants")]
        withdrawn = [club.spelt(each) for each in competition.people("withdrawals")]
        if any(each in entrants and each not in withdrawn for each in (player, name)):
            withdrawn = [each for each in withdrawn if each not in (player, name)]
        for term, people in {"entrants": entrants, "withdrawals": withdrawn}.items():
            renamed = [name if each == player else each for each in people]
            competition = competition.with_people(term, renamed)
        competitions.append(competition)
    return replace(contents, competitions=tuple(competitions))


def refuse_joining_rivals(club: Club, player: str, other: str) -> None:
    """Refuse to join two players who both have a seat in one round of a competition."""

    def rounds_of(name: str) -> set[tuple[str, str]]:
        lines = (line for line in club.lines.values() if line.competition)
        own = [line for line in lines if club.key(name) in club.keys_in([line])]
        return {(line.competition, line.round) for line in own}

    for competition, label in sorted(rounds_of(player) & rounds_of(other)):
        cause = (
            f"{player} and {other} cannot be one person, since both are in round {label} of "
            f"{quoted(competition)}"
        )
        raise InputError(cause, cures=[Mend("take one out of that round", when="if they are")])
