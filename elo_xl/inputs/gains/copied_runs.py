"""Finding by their order alone which games of a log are copies of a league's."""

from collections.abc import Hashable, Sequence

from elo_xl.inputs.gains.entry import Entry, Pairs, by_game, paired

_LONG_RUN = 6  # this many games in a row are not in two logs by chance
_FEWEST_TO_BE_SURE = 3  # different games, where a log takes up from the league's last ones
_GAMES_PER_CORRECTION = 4
_MOST_CORRECTIONS = 3


def copied_games(league_rows: Sequence[Entry], log_rows: Sequence[Entry]) -> tuple[Pairs, bool]:
    """Find which games of a log are copies of a league's, going by their order and not by dates.

    Give the league's row for each copy, and whether the match is beyond doubt.
    """
    opening = _copied_opening(league_rows, log_rows)
    copied_part = log_rows[: _end_of_last_long_run(league_rows, log_rows)]
    if len(copied_part) > len(opening):
        return paired(league_rows, copied_part, by_game), True
    in_any_order = paired(league_rows, log_rows, by_game)
    has_the_whole_league = len(in_any_order) == len(league_rows)
    may_be_chance = len(log_rows) > 2 * len(league_rows)  # a long enough log has any game
    if has_the_whole_league and not may_be_chance and len(opening) < len(league_rows):
        return in_any_order, False
    different_games = {entry.game for entry in opening}
    return opening, len(different_games) >= _FEWEST_TO_BE_SURE


def _copied_opening(league_rows: Sequence[Entry], log_rows: Sequence[Entry]) -> Pairs:
    """Give the league's row for each of the log's first games, if those repeat a run of its games.

    The run must last until the league or the log ends, and may have a few corrected results. Of
    several such runs, the one with the most equal results is taken.
    """
    best: Pairs = {}
    best_agreeing = 0
    for start in range(len(league_rows)):
        length = min(len(league_rows) - start, len(log_rows))
        if length <= best_agreeing:
            break
        is_at_an_end = start == 0 or start + length == len(league_rows)
        if not is_at_an_end and length < _FEWEST_TO_BE_SURE:
            continue  # so few games turn up anywhere by chance
        agreeing = _agreeing_games(league_rows, start, log_rows, length)
        if agreeing > best_agreeing:
            best = dict(zip(log_rows, league_rows[start:], strict=False))
            best_agreeing = agreeing
    return best


def _agreeing_games(
    league_rows: Sequence[Entry], start: int, log_rows: Sequence[Entry], length: int
) -> int:
    """Count the equal results in the log's first `length` games and the league's from `start` on.

    Give 0 if the sides of any game differ, or more results than corrections would explain.
    """
    allowed = min(length // _GAMES_PER_CORRECTION, _MOST_CORRECTIONS)
    corrections = 0
    for step in range(length):
        twin = league_rows[start + step]
        if log_rows[step].result != twin.result:
            corrections += 1
        if log_rows[step].meeting != twin.meeting or corrections > allowed:
            return 0
    return length - corrections


def _end_of_last_long_run(league_rows: Sequence[Entry], log_rows: Sequence[Entry]) -> int:
    """Count the log's games up to the end of the last six in a row that the league has too.

    Give 0 if there are no such six.
    """
    league_runs = {_run_before(league_rows, end) for end in range(_LONG_RUN, len(league_rows) + 1)}
    for end in range(len(log_rows), _LONG_RUN - 1, -1):
        run = _run_before(log_rows, end)
        # Two or three players repeat their runs by chance.
        is_varied = len(set(run)) >= _LONG_RUN - 1
        if is_varied and run in league_runs:
            return end
    return 0


def _run_before(entries: Sequence[Entry], end: int) -> tuple[Hashable, ...]:
    """Give who met and how it ended, for the `_LONG_RUN` games just before the position `end`."""
    return tuple(entry.game for entry in entries[end - _LONG_RUN : end])
