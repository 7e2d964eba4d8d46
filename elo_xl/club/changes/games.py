"""The changes to Games. A row is found by what it says, since it may have moved or changed."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from elo_xl.club import edits
from elo_xl.club.edits import KnownGame
from elo_xl.club.lines import Line, line_of, moment_in, rounds_are_periods
from elo_xl.club.night import lines_on, title_of
from elo_xl.club.results import pairing_in_words
from elo_xl.club.state import Club
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.league_format.book import ROUND
from elo_xl.league_format.columns.numbers import AFTER_ALL
from elo_xl.league_format.competitions import COMPETITION, GAME
from elo_xl.workbook.league.contents import typed_value
from elo_xl.workbook.league.filling.entering import GamesSheet

# Describing a change, for an edit that is being made.


def adding(club: Club, lines: Sequence[Line]) -> edits.AddGames:
    games: list[edits.NewGame] = [
        {"game": line.facts, "twins": len(_like_a_new_one(club, line))} for line in lines
    ]
    return {"kind": "add games", "games": games}


def replacing(club: Club, old: Line, new: Line) -> edits.ReplaceGame:
    return {"kind": "replace game", "known": known_as(club, old), "game": new.facts}


def clearing(club: Club, line: Line) -> edits.ClearGame:
    return {"kind": "clear game", "known": known_as(club, line)}


def known_as(club: Club, line: Line) -> KnownGame:
    """Describe one of the club's lines, so that it can be found again."""
    twins = _twins(club, line)
    return {
        "game": line.facts,
        "twins": len(twins),
        "twin": twins.index(line),
        "number": line.number,
    }


# Finding a line.


def _side_keys(club: Club, line: Line) -> list[list[str]]:
    return [sorted(map(club.key, side)) for side in line.sides]


def _meetings(club: Club, line: Line) -> list[Line]:
    """Give the lines of the same sides in the same round, with any result."""
    sides = sorted(_side_keys(club, line))
    of_game = [each for each in _of_round(club, line) if each.game == line.game]
    return [each for each in of_game if sorted(_side_keys(club, each)) == sides]


def _of_round(club: Club, line: Line) -> list[Line]:
    """Give the lines with a line's round: of its competition on any day, or else of its night."""
    if line.competition:
        return [each for each in club.lines_of(line.competition) if each.round == line.round]
    label = names.key(line.round)
    of_night = [each for each in lines_on(club, line.day) if not each.competition]
    return [each for each in of_night if names.key(each.round) == label]


def _result_key(club: Club, line: Line) -> Hashable:
    """Give a result in a form that is the same however it is written, and whoever is first."""
    sides = _side_keys(club, line)
    if len(sides) == 2 and sides[1] < sides[0]:
        line = line.turned_round(club.contents.score_form)
    result = club.result(line)
    if result.places:
        return frozenset(zip(map(tuple, sides), result.places, strict=True))
    return names.key(line.score) if result.verdict == "typed" else result


def _twins(club: Club, line: Line) -> list[Line]:
    """Give the lines that say the same as this one."""
    result = _result_key(club, line)
    return [each for each in _meetings(club, line) if _result_key(club, each) == result]


def _like_a_new_one(club: Club, line: Line) -> list[Line]:
    """Give the lines that a new one may have become. A board may have got its result since."""
    return _twins(club, line) if line.score else _meetings(club, line)


def _found(club: Club, known: KnownGame) -> Line | None:
    """Give the line that an edit describes, or None if it has changed or gone."""
    twins = _twins(club, line_of(known["game"]))
    return twins[known["twin"]] if len(twins) >= known["twins"] else None


def _board(club: Club, known: KnownGame) -> Line | None:
    """Give the board that an edit describes, with any result. Only a round makes that sure."""
    old = line_of(known["game"])
    meetings = _meetings(club, old) if old.round else []
    return meetings[0] if len(meetings) == 1 else None


def _misfit(club: Club, known: KnownGame) -> InputError:
    """Say why a line that an edit describes was not found."""
    old = line_of(known["game"])
    game = f"{pairing_in_words(old)} of {old.date}" if old.date else pairing_in_words(old)
    meetings = _meetings(club, old)
    if not meetings:
        return InputError(f"Games no longer has {game}")
    if len(meetings) == known["twins"] == 1:
        now = "no result" if club.is_open(meetings[0]) else club.in_words(meetings[0])
        return InputError(f"for {game}, the book now has {now}")
    return InputError(f"the rows for {game} have changed since")


# Making the changes.


def add(club: Club, change: edits.AddGames) -> Club:
    """Add the rows that are not there. Refuse to seat someone twice in a round."""
    missing = []
    kept = []
    for new in change["games"]:
        line = club.respelt(line_of(new["game"]))
        like_it = _like_a_new_one(club, line)
        if len(like_it) > new["twins"]:
            kept += like_it
        else:
            missing.append(line)
    if not missing:
        return club

    sheet = GamesSheet(club.contents)
    rows = []
    for line in missing:
        _refuse_meeting_oneself(club, line)
        _refuse_second_seat(club, line, kept)
        facts: dict[str, object] = {"neutral": "yes"} if line.is_neutral else {}
        if line.period and "period" in club.contents.fact_columns:
            facts["period"] = typed_value(line.period)
        has_own_cell = line.round and not rounds_are_periods(club.contents)
        further = [(ROUND, typed_value(line.round))] if has_own_cell else []
        if line.competition:
            name = club.competition(line.competition).name
            further += [(COMPETITION, name), (GAME, typed_value(line.game))]
        rows.append(sheet.append(replace(line.game_row, facts=facts, further=further)))
        sheet.write_own_cells(rows[-1], change.get("cells", {}))
    return club.with_rows(sheet, rows)


def _refuse_meeting_oneself(club: Club, line: Line) -> None:
    """Refuse a game that names a player twice, as it does once two of its names are joined."""
    seen = set()
    for name in line.players:
        if club.key(name) in seen:
            raise InputError(f"the game would have {club.spelt(name)} twice")
        seen.add(club.key(name))


def _refuse_second_seat(club: Club, line: Line, of_this_edit: Sequence[Line]) -> None:
    """Refuse a new board if its round was drawn in another way meanwhile."""
    if not line.round or line.score:
        return
    seated = club.keys_in(each for each in _of_round(club, line) if each not in of_this_edit)
    for name in line.players:
        if club.key(name) in seated:
            raise InputError(f"the book already has {name} in {title_of(line.round)}")


def set_result(club: Club, change: edits.SetResult) -> Club:
    """Give a game a result. One that was typed in the book since is never replaced."""
    known = change["known"]
    wanted = replace(line_of(known["game"]), score=change["score"])
    wanted = replace(wanted, moment=moment_in(change["when"]) or wanted.moment)
    wanted = replace(wanted, period=change.get("period", wanted.period))
    line = _found(club, known)
    if line is None:
        if _twins(club, wanted):
            return club
        # An earlier result for this board may have been undone.
        line = _board(club, known)
        if line is None or not (club.is_open(line) or line.row in club.edited_rows):
            raise _misfit(club, known)

    if len(line.sides) == 2 and _side_keys(club, line) != _side_keys(club, wanted):
        wanted = wanted.turned_round(club.contents.score_form)
    return _rewritten(club, line, replace(wanted, is_neutral=line.is_neutral))


def replace_game(club: Club, change: edits.ReplaceGame) -> Club:
    """Put another game in a game's row."""
    new = line_of(change["game"])
    line = _found(club, change["known"])
    if line is None:
        if _twins(club, new):
            return club
        raise _misfit(club, change["known"])
    if new.is_neutral == change["known"]["game"]["is_neutral"]:
        new = replace(new, is_neutral=line.is_neutral)
    return _with_own_cells(_rewritten(club, line, new), line.row, change.get("cells", {}))


def _with_own_cells(club: Club, row: int, cells: Mapping[str, str]) -> Club:
    """Give the club with these texts, by their headers, in the organiser's own columns of a row."""
    if not cells:
        return club
    sheet = GamesSheet(club.contents)
    sheet.write_own_cells(row, cells)
    is_same = sheet.contents.games.rows == club.contents.games.rows
    return club if is_same else club.with_rows(sheet, [row])


def _rewritten(club: Club, old: Line, new: Line) -> Club:
    """Give the club with `new` in the row of `old`. Its other cells stay, and so does its time."""
    new = club.respelt(new)
    _refuse_meeting_oneself(club, new)
    sheet = GamesSheet(club.contents)
    facts = dict(sheet.row(old.row).facts)
    if new.is_neutral != old.is_neutral:
        facts["neutral"] = "yes" if new.is_neutral else ""
    is_timed = old.competition and club.is_open(old)  # it is rated when it is played
    moment = old.moment if new.day == old.day and not is_timed else new.moment
    if new.day != old.day and new.period and "period" in club.contents.fact_columns:
        facts["period"] = typed_value(new.period)
    sheet.rewrite(old.row, replace(new.game_row, moment=moment, facts=facts))
    after = club.with_rows(sheet, [old.row])
    return club if after.lines.get(old.row) == old else after


def clear(club: Club, change: edits.ClearGame) -> Club:
    """Empty a game's row. The rows below stay where they are."""
    known = change["known"]
    line = _found(club, known)
    if line is None:
        line = _board(club, known)
        if line is None and _is_gone(club, known):
            return club
        if line is None or not club.is_open(line):
            raise _misfit(club, known)
    sheet = GamesSheet(club.contents)
    sheet.clear(line.row)
    return _noting_dropped(club.with_rows(sheet, [line.row]), line)


def _noting_dropped(club: Club, line: Line) -> Club:
    """Note a board that was cleared, so that its number stays unused until its round is gone."""
    if line.competition:
        return club
    dropped = club.dropped_boards
    if not any(line.is_in_round_of(each) for each in lines_on(club, line.day)):
        dropped = tuple(each for each in dropped if not line.is_in_round_of(each))
    elif not line.is_bye:
        dropped = (*dropped, line)
    return replace(club, dropped_boards=dropped)


def _is_gone(club: Club, known: KnownGame) -> bool:
    """Say whether a game was deleted. If a row still has its number, it was only changed."""
    if _meetings(club, line_of(known["game"])):
        return False
    numbers = {line.number for line in club.lines.values()} - {AFTER_ALL}
    return known["number"] not in numbers
