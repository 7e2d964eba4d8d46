"""The backstop: a column that was not used, and may matter."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice, pairwise

from elo_xl.cells.addresses import letter
from elo_xl.cells.vocabulary import cells, plain, side_marks
from elo_xl.core.model import DRAW
from elo_xl.core.problems import Code, Problem, or_none_if_refused, quoted
from elo_xl.logs.checks.case import Case, setting, warning
from elo_xl.logs.guess.results import tells_the_venue
from elo_xl.logs.guess.seats_in_row import may_be_a_player
from elo_xl.logs.layout.seats_in_row import Grid, SeatsInRow
from elo_xl.logs.layout.shape import Basis
from elo_xl.values import marks
from elo_xl.values.column import Column, for_a_rule, is_points, listed
from elo_xl.values.header import BY_CUSTOM, MARKER_WORDS, core, is_name, kind
from elo_xl.values.results import BLANK, YES_OR_NO
from elo_xl.values.score_lines import is_time, score_line

_STAMPS = ("start", "end", "edited", "stamp")  # these may tell only when a row was entered
_SIDE_MARKS = {mark for side in chain(*BY_CUSTOM) for mark in side_marks(side)}


def _repeats_a_seat(case: Case, column: Column) -> bool:
    """As a column does that says who won, served or sent in the result."""
    if column.is_part_of_a_name:
        return all(key in " ".join(case.names) for key in column.keys)
    return column.mostly_repeats(*case.seats)


def _stands_again(case: Case, column: Column) -> object:
    titles = {seat.words for seat in case.seats if seat.words}
    return column.words in titles and not _repeats_a_seat(case, column)


def _may_be_people(case: Case, column: Column) -> bool:
    is_explained = column.is_harmless or column.is_look_alike or column.reads("submitter")
    return column.may_be_names and not is_explained and not _repeats_a_seat(case, column)


def _ends_a_name(case: Case, column: Column) -> object:
    return column.is_part_of_a_name and _may_be_people(case, column)


def _is_headed_as_a_seat(case: Case, column: Column) -> bool:
    words = {*column.words} - kind("teams")
    numbers = {word for word in words if word.isdigit() or word in kind("seats")}
    if numbers and len(words) > 1 and words - numbers <= kind("people") | MARKER_WORDS:
        return True
    is_guessed = case.two_sides and case.two_sides.sides_basis is not Basis.STATED
    return any(is_guessed and column in p.both and is_name(p.stem) for p in case.sample.pairs)


def _holds_players(case: Case, column: Column) -> object:
    if isinstance(case.shape, Grid):  # to which a newcomer is added on the right
        return column.index > case.shape.marks[-1].index and may_be_a_player(column)
    if not _may_be_people(case, column):
        return False
    is_paired = any(column in pair.both for pair in case.sample.pairs)
    # Two columns may have players of their own. A header such as Deck 1 explains itself.
    beside = [] if is_paired or column.numbered.number or len(column.keys) < 3 else case.unused
    beside = [c for c in beside if abs(c.index - column.index) == 1 and _may_be_people(case, c)]
    return (
        len(column.keys & case.names) * 2 > len(column.keys)
        or (_is_headed_as_a_seat(case, column) and any(seat.is_text for seat in case.seats))
        or any(column.shares_names(other) and column.rivals(other) for other in beside)
    )


def _tells_the_host(case: Case, column: Column) -> object:
    if not case.rules.home_advantage:
        return False
    names_one = column.has("venue") and _repeats_a_seat(case, column)
    is_open = not case.sample.is_stated("neutral") and "neutral" not in case.layout.facts
    is_neutral = is_open and column.keys & cells("neutral") - {"n"}
    return (
        tells_the_venue(column) or is_neutral or (names_one and column.plain != case.seats[0].plain)
    )


def _tells_the_side(case: Case, column: Column) -> object:
    """Beside a colour or H/A, 1-0 or "White" may not be told for the player."""
    shape = case.two_sides
    if not shape or shape.winner_first or shape.markers in BY_CUSTOM or not shape.word_column:
        return False
    has_marks = any(column.sides >= {*pair} for pair in BY_CUSTOM) or column.keys == {"@"}
    for pair in BY_CUSTOM:  # or it says who had White
        for word, seat in zip(pair, case.seats, strict=False):
            has_marks |= core(column.words) == (word,) and column.plain != seat.plain
    lines = filter(None, map(score_line, shape.word_column.keys))
    is_bare = any(line.own != line.other and not line.before for line in lines)
    words = {word for key in shape.word_column.keys for word in key.split()}
    # A letter by itself may be a result, as W is.
    names_a_side = any(word[1:] or word in "hab" for word in words & _SIDE_MARKS)
    return has_marks and (is_bare or names_a_side)


def _tells_the_result(case: Case, column: Column) -> object:
    """It is headed so, and either cannot be read or goes against the column that was named."""
    if not (shape := case.two_sides):
        return False
    for rival in (each for each in shape.passed_over if column in each.columns):
        if case.sample.is_stated("score"):
            rows = zip(rival.scores, case.scores, shape.evidence[0].outcomes, strict=True)
            return any(
                its not in (None, own)
                for its, own, told in rows
                if own is not None or told == BLANK
            )
        return not case.sample.is_stated("winner") and rival.word and not rival.has_results
    return False


def _decides_draws(case: Case, column: Column) -> object:
    """As a tie-break does, it has points beside draws alone."""
    if not (case.two_sides and case.shape.has_points and column.mostly(_holds_points)):
        return False
    beside = [score for key, score in zip(column.plain, case.scores, strict=True) if key]
    is_telling = beside[1:] and not {*case.scores} <= {DRAW, None} and not column.has("shoot out")
    return is_telling and {*beside} == {DRAW}


def _holds_points(cell: str) -> object:
    return is_points(cell) or score_line(plain(cell))


def _times_a_race(case: Case, column: Column) -> object:
    is_open = case.rules.best_score == "lowest" and not case.sample.stated("score")
    return (
        is_open
        and case.shape.has_points
        and column.heads_a_time
        and case.differs_within_games(column)
    )


def _marks_draws(case: Case, column: Column) -> object:
    """Beside a result that cannot say so, it is headed so or is ticked only where that is not."""
    main = case.two_sides.evidence[0] if case.two_sides else None
    if not (main and main.lacks_draws and column.is_yes_or_no) or column.is_status:
        return False
    rows = zip(column.plain, *(each.plain for each in main.columns), strict=True)
    beside = [any(map(YES_OR_NO.get, told)) for own, *told in rows if YES_OR_NO.get(own)]
    return beside and (column.has("draw") or not (any(beside) or case.shape.winner_first))


def _tells_the_places(case: Case, column: Column) -> object:
    """Where only the winner of a larger game was read, more may be known."""
    shape, stem = case.shape, column.numbered.stem
    if isinstance(shape, SeatsInRow):
        is_placed = column.numbered.is_ordinal or stem & kind("place", "last")
        return shape.winner and not shape.marks and is_placed and column.is_text
    are_points = stem & kind("own points", "goals") and column.is_numbers
    is_alone = any(case.games.others) and not case.games.has_teams
    return shape.word_column and are_points and is_alone


def _parts_games(case: Case, column: Column) -> object:
    """With a row a player, one game may hold two numbers or tables, each with two or more rows."""
    games = case.by_side(column) if column is case.layout.game_id or column.has("court") else ()
    parts = (Counter(label for _, label in game).values() for game in games)
    return any(len(rows) > 1 and min(rows) > 1 for rows in parts)


def _goes_against_places(case: Case, column: Column) -> object:
    """Whether the most points win or the fewest, it must be so in every game."""
    are_points = column.is_numbers and column.has("sum" if case.shape.has_points else "own points")
    if not are_points or case.sample.stated("place") or case.sample.stated("score"):
        return False
    steps = _steps(case, column, marks.points)
    return len({ahead < behind for _, ahead, behind in steps if ahead != behind}) > 1


def _names_other_winners(case: Case, column: Column) -> object:
    steps = _steps(case, column, marks.result) if column.means("won", "result") else ()
    return any(ahead != behind if is_level else ahead > behind for is_level, ahead, behind in steps)


def _steps(case: Case, column: Column, read: marks.ReadMark) -> Iterator[tuple[bool, float, float]]:
    """For each side and the next: whether they were rated as level, and their marks here."""
    for game in case.by_side(column):
        told = (
            (at, or_none_if_refused(read, cell.strip() or "no" * column.is_ticks))
            for at, cell in game
        )
        found = [(at, mark) for at, mark in told if isinstance(mark, int | float)]
        yield from ((one[0] == other[0], one[1], other[1]) for one, other in pairwise(found))


def _holds_teams(case: Case, column: Column) -> object:
    """Those who share a value share a place, and no others do."""
    games = [*case.by_side(column)] if column.may_be_names else []
    parted = (
        1 < len({*game}) == len(dict(game)) == len({cell for _, cell in game}) < len(game)
        for game in games
    )
    return sum(parted) * 2 > len(games)


def _holds_places(case: Case, column: Column) -> object:
    is_open = case.games.side_rows and case.shape.has_points and not case.sample.stated("score")
    return (
        is_open
        and column.means("result")
        and column.mostly(lambda x: or_none_if_refused(marks.place, x))
    )


def _counts_games(case: Case, column: Column) -> object:
    """N may number the rows, and Games may be those of a set."""
    if column.heads_a_time:
        return False
    words = set(core(column.words))
    is_number_of = words & kind("number") and words & kind("counted") - {"vote"}
    is_headed_so = words & {*kind("count"), "votes"} or is_number_of
    is_bare = words == {"n"} and not column.is_each_once
    is_named = (is_headed_so or is_bare) and words <= kind("count", "number", "counted")
    is_sum = words <= kind("counted", "summed") and _is_summed(case)
    return (is_named or is_sum) and column.mostly(str.isdigit) and column.keys != {"1"}


def _is_summed(case: Case) -> bool:
    """Each winner has one row for each loser, as after a pivot."""
    if not (case.two_sides and case.shape.winner_first):
        return False
    pairs = [*zip(*(seat.cells for seat in case.seats[:2]), strict=True)]
    return len({*pairs}) == len(pairs) and not {*pairs}.isdisjoint(pair[::-1] for pair in pairs)


def _dates_games(case: Case, column: Column) -> object:
    date = case.layout.facts.get("date")
    is_better = date and date.has(*_STAMPS) and not column.has(*_STAMPS) and column.is_dates
    return is_better and case.order_is_open and not (column.is_look_alike or column.is_numbers)


def has_unread_dates(case: Case, column: Column) -> object:
    is_headed_so = column.has("date", "stamp", "of a day")
    if not is_headed_so or column.is_look_alike or column.is_numbers or column.heads_a_time:
        return False
    if column.is_a_game_clock and column.mostly(is_time):  # as under Minutes played
        return False
    differ = sum(bool(re.search(r"\d", text)) for text in column.keys) > 1
    return differ and case.order_is_open and "date" not in case.layout.facts


# A test, what the column may be, and the rule that would use it or else what to do.
_SUSPICIONS: list[tuple[Callable[[Case, Column], object], Code, str, str]] = [
    (_stands_again, Code.UNUSED_PLAYERS, "a second table, as it stands again in column {letter}",
        "move its games below those of the first"),
    (_ends_a_name, Code.UNUSED_PLAYERS, "the rest of a name that players share",
        "put whole names in one column"),
    (_holds_players, Code.UNUSED_PLAYERS, "more players",
        "list each side's own columns, with ; between them, in --player-column and "
        "--opponent-column or, for a grid, all in --grid-columns"),
    (_tells_the_host, Code.UNUSED_VENUE,
        "who was at home, and the first side had the home advantage in every row",
        "put the home side first, under Home, and mark any neutral game in a column Neutral"),
    (_tells_the_side, Code.UNUSED_VENUE, "whose result is given, which we took for the player's",
        "write the player's own, as W, D or L, before any score"),
    (_tells_the_result, Code.UNUSED_RESULT, "the result", "score column"),
    (_tells_the_places, Code.UNUSED_RESULT, "the places of those who did not win, rated as level",
        "name it as the score column, or put the names in order under 1st, 2nd, 3rd"),
    (_goes_against_places, Code.UNUSED_RESULT, "the result, as it goes against the places",
        "score column"),
    (_names_other_winners, Code.UNUSED_RESULT, "who won, which is not always as rated",
        "name it as the score column or, to rank the others too, add a column Place"),
    (_times_a_race, Code.UNUSED_RESULT, "the times that decide", "score column"),
    (_decides_draws, Code.UNUSED_RESULT, "what decided the games that were rated as draws",
        "head it as a further set, such as Set 3, or name the winner in a column Winner"),
    (_marks_draws, Code.UNUSED_RESULT, "the draws", "results"),
    (_holds_places, Code.UNUSED_RESULT, "the places", "place column"),
    (_holds_teams, Code.UNUSED_PLAYERS, "the teams", "team column"),
    (_parts_games, Code.SPLIT_GAME, "which game a row belongs to", "game column"),
    (_counts_games, Code.UNUSED_COUNT, "how many games a row stands for", "count column"),
    (lambda _, c: c.words == ("k",), Code.UNUSED_COUNT, "each game's K factor", "k column"),
    (_dates_games, Code.UNUSED_DATE, "when the games were played", "date column"),
    (has_unread_dates, Code.UNUSED_DATE, "dates that cannot be read",
        "write them like 2024-03-01, or set order (--order) to file or, if the newest is first, "
        "to reverse"),
]  # fmt: skip


def columns(case: Case) -> Iterator[Problem]:
    left = case.unused
    for test, code, what, advice in _SUSPICIONS:
        rule = advice if re.fullmatch(r"\w+ column", advice) else ""
        is_settled = rule != "score column" and case.sample.is_stated(rule.removesuffix(" column"))
        if not is_settled and (found := [column for column in left if test(case, column)]):
            left = [column for column in left if column not in found]
            first, ignored = found[0], case.layout.ignoring(found)
            cure = _using(case, first, rule) if rule else ignored
            cure = case.with_meaning(first.name, "draw") if advice == "results" else cure
            text = (
                f"{listed(found, ', ', 6)} {'were' if found[1:] else 'was'} not "
                f"{'rated' if test is _holds_players else 'used'}, but with "
                f"values such as {quoted(first.values[0])} may hold "
                f"{what.format(letter=letter(first.index))}. If so, "
                f"{advice if cure is ignored else setting(cure)}; if not, {setting(ignored)}."
            )
            yield warning(code, found, text, cure)


def _using(case: Case, column: Column, rule: str) -> dict[str, str]:
    """A game's labels add up, and a result comes with all of its columns."""
    labels = case.shape.stated()[rule] if rule == "game column" else ()
    rivals = case.two_sides.passed_over if case.two_sides else ()
    whole = (each.stated for each in rivals if column in each.columns and rule in each.stated)
    stated = next(whole, {rule: [*labels, column]})
    return {name: for_a_rule(of) for name, of in stated.items() if of}


def columns_that_start_late(case: Case) -> Iterator[Problem]:
    for column in (c for c in case.tallies if c not in case.layout.columns and not c.values):
        is_known = column.is_harmless or column.is_status or column.has("length", "board")
        is_known |= case.layout.is_tested(column)
        for row, cell in islice(case.first_met_later(column), 1):
            if not is_known or plain(cell) in _SIDE_MARKS:
                cure = case.layout.ignoring([column])
                text = (
                    f"{column} was not used, as it is blank until row {row}, which has "
                    f"{quoted(cell)}. If it matters, rate the rows from there on as a second log; "
                    f"if not, {setting(cure)}."
                )
                yield warning(Code.UNUSED_RESULT, [column], text, cure, row)
