"""Recording, adding, correcting and deleting a game, wherever it came from."""

from dataclasses import replace
from datetime import date

from elo_xl.club import actions, edits, results, typed
from elo_xl.club.actions import Answer, GameEntry, Question
from elo_xl.club.changes.games import adding, clearing, known_as, replacing
from elo_xl.club.doing.competitions import scoring
from elo_xl.club.doing.proposal import Proposal, player_or_newcomer
from elo_xl.club.lines import BYE_SIDE, Line, Sides, rounds_are_periods, text_of_moment
from elo_xl.club.night import Night, last_moment_of, period_on
from elo_xl.club.showing import alike
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.games import MOST_MEMBERS, MOST_SIDES
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.workbook.league.contents import date_cell


def record(night: Night, action: actions.RecordResult) -> Proposal | Question:
    """Set a game's result. A fixture with no date or a later one was played tonight."""
    club = night.club
    line = club.line(action["game"])
    if line.is_bye:
        raise InputError("a bye has no result")
    style = results.style_of(club.recent, club.contents.score_form)
    score = results.score_for(action["result"], len(line.sides), style, action.get("typed", ""))
    recorded = replace(line, score=score)
    # A second tap must not wipe the points.
    is_same = action["result"] != "typed" and club.result(line).verdict == action["result"]
    if line.competition:
        return scoring.record(night, line, line.score if is_same else score, action)
    if is_same:
        return Proposal("", [])

    is_undated = line.moment == UNDATED and any(club.reading.games.moment)
    is_played_now = club.is_open(line) and (is_undated or line.day > night.day)
    change: edits.SetResult = {
        "kind": "set result",
        "known": known_as(club, line),
        "score": score,
        "when": text_of_moment(last_moment_of(club, night.day)) if is_played_now else "",
    }
    label = club.in_words(recorded)
    return Proposal(label if score else f"No result for {label}", [change])


def add(night: Night, action: actions.AddGame) -> Proposal | Question:
    club = night.club
    entry = action["entry"]
    day = _day_in(entry) or night.day
    line = _with_entry(club, Line(last_moment_of(club, day), ()), entry)
    line = replace(line, period=period_on(club, day))
    if rounds_are_periods(club.contents):
        line = replace(line, round=line.period)
    _refuse_result_to_come(club, line, night)
    change = adding(club, [line])
    if cells := _changed_cells(club, line, entry):
        change["cells"] = cells
    label = club.in_words(line)
    proposal = Proposal(label if line.score else f"Added {label}", [change])
    return _about_a_new_name(club, line, action) or proposal


def correct(night: Night, action: actions.CorrectGame) -> Proposal | Question:
    club = night.club
    old = club.line(action["game"])
    entry = action["entry"]
    new = _with_entry(club, old, entry)
    day = _day_in(entry) or old.day
    if day != old.day:
        new = replace(new, moment=last_moment_of(club, day))
        if not rounds_are_periods(club.contents):
            new = replace(new, period=period_on(club, day))
        _refuse_result_to_come(club, new, night)
    scoring.refuse_breaking(club, old, new)
    if old.competition and club.is_open(old) and new.score and day == night.day:
        new = replace(new, moment=night.moment_after_all(club))
    change = replacing(club, old, new)
    if cells := _changed_cells(club, old, entry):
        change["cells"] = cells
    proposal = Proposal(f"Corrected to {club.in_words(new)}", [change])
    return _about_a_new_name(club, new, action) or proposal


def _about_a_new_name(
    club: Club, line: Line, action: actions.AddGame | actions.CorrectGame
) -> Question | None:
    """Ask who is meant by the first new name in a game that is much like a player's, if any is."""
    newcomers = action.get("newcomers", [])
    in_game = club.keys_in([line])
    if action["do"] == "correct game":  # a name that is being corrected is not the one meant
        in_game |= club.keys_in([club.line(action["game"])])
    others = [name for key, name in club.people.items() if key not in in_game]
    for name in line.players:
        is_settled = club.key(name) in club.people or name in newcomers
        likely = [] if is_settled else alike.all_like(name, others)
        if likely:
            answers = [_meaning(club, action, name, player) for player in likely]
            as_typed = action.copy()
            as_typed["newcomers"] = [*newcomers, name]
            answers.append({"label": f"No, {name} is a new player", "action": as_typed})
            text = f"{name} is new here. Did you mean {' or '.join(likely)}?"
            return {"text": text, "answers": answers}
    return None


def _meaning(
    club: Club, action: actions.AddGame | actions.CorrectGame, new: str, player: str
) -> Answer:
    """Give the answer that does an action with a player in place of a name that was typed."""
    sides = []
    for side in action["entry"]["sides"]:
        members = [name for box in side for name in typed.names_in(club, box)]
        sides.append([player if names.key(name) == names.key(new) else name for name in members])
    corrected = action.copy()
    corrected["entry"] = {**action["entry"], "sides": sides}
    return {"label": f"Yes, {player}", "action": corrected}


def delete(night: Night, action: actions.DeleteGame) -> Proposal:
    club = night.club
    line = club.line(action["game"])
    scoring.refuse_breaking(club, line, None)
    return Proposal(f"Deleted: {club.in_words(line)}", [clearing(club, line)])


def _changed_cells(club: Club, line: Line, entry: GameEntry) -> dict[str, str]:
    """Give the texts that a form changes in the organiser's own columns, by their headers."""
    columns = typed.own_columns(club.contents)
    old = typed.own_cells(club.contents, line, columns)
    changed = {}
    for header, text in entry.get("cells", {}).items():
        if header not in columns:
            raise InputError(f"Games has no column of your own headed {quoted(header)}")
        if names.tidy(text) != old.get(header, ""):
            changed[header] = names.tidy(text)
    return changed


def _day_in(entry: GameEntry) -> int | None:
    """Give the day of a form, or None if it is blank. Refuse one that a league cannot hold."""
    text = entry["date"].strip()
    if not text:
        return None
    try:
        day = date.fromisoformat(text).toordinal()
    except ValueError:
        cure = Mend("write it like 2026-03-31")
        raise InputError(f"{quoted(text)} is no date", cures=[cure]) from None
    try:
        date_cell("the game", day * SECONDS_A_DAY)
    except InputError as fault:
        raise InputError(fault.problem.cause, cures=[Mend("check the year")]) from None
    return day


def _refuse_result_to_come(club: Club, line: Line, night: Night) -> None:
    """Refuse a result on a day that has not come, since every later game would be rated before."""
    # A night that runs past midnight is a day behind the calendar.
    if line.day > night.day + 1 and club.result(line).status == "played":
        cause = f"the game has a result, but {line.date} is still to come"
        raise InputError(cause, cures=[Mend("check the date")])


def _with_entry(club: Club, line: Line, entry: GameEntry) -> Line:
    """Give a line with the names, the result and the venue of a form."""
    filled = [at for at, side in enumerate(entry["sides"]) if any(map(names.tidy, side))]
    sides = _sides_of(club, [entry["sides"][at] for at in filled], line.is_bye)
    places = entry.get("places", [])
    if len(places) == len(entry["sides"]):
        places = [places[at] for at in filled]
    style = results.style_of(club.recent, club.contents.score_form)
    score = results.score_for(entry["result"], len(sides), style, entry.get("typed", ""), places)
    is_neutral = entry.get("is_neutral", line.is_neutral)
    new = replace(line, sides=sides, score=score, is_neutral=is_neutral)

    # A result that the form left as it was keeps its spelling, unless that was a name.
    form = club.contents.score_form
    kept = replace(new, score=line.score)
    is_a_name = form.side_named(line.score, line.sides) is not None
    if entry["result"] != "typed" and not is_a_name and club.result(kept) == club.result(new):
        return kept
    return new


def _sides_of(club: Club, boxes: list[list[str]], was_bye: bool) -> Sides:
    """Give the sides of a form, as the club spells them. Refuse those that make no game."""
    sides: list[tuple[str, ...]] = []
    for side in boxes:
        members = [name for box in side if names.tidy(box) for name in typed.names_in(club, box)]
        if [names.key(name) for name in members] == [names.BYE]:
            sides.append(BYE_SIDE)
        else:
            sides.append(tuple(player_or_newcomer(club, name) for name in members))
    if was_bye and len(sides) == 1:
        sides.append(BYE_SIDE)
    if len(sides) < 2:
        raise InputError("a game needs two sides", cures=[Mend("name a player on each")])
    if len(sides) > MOST_SIDES or max(map(len, sides)) > MOST_MEMBERS:
        raise InputError(f"a game has at most {MOST_SIDES} sides of {MOST_MEMBERS} players")
    return tuple(sides)
