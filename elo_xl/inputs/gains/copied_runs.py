"""Finding by their order alone which games of a log are copies of a league's."""

from collections.abc import Hashable, Sequence

from elo_xl.inputs.gains.entry import Entry, Pairs, by_game, paired

_LONG_RUN = 6  # this many games in a row are not in two logs by chance
_FEWEST_TO_BE_SURE = 3  # different games, where a log takes up from the league's last ones
_GAMES_PER_CORRECTION = 4
_MOST_CORRECTIONS = 3


def copied_games(held: Sequence[Entry], given: Sequence[Entry]) -> tuple[Pairs, bool]:
    """Pair the games that their order shows to be copies, and say whether that is beyond doubt."""
    opening = _copied_opening(held, given)
    copied_part = given[: _end_of_last_long_run(held, given)]
    if len(copied_part) > len(opening):
        return paired(held, copied_part, by_game), True
    in_any_order = paired(held, given, by_game)
    has_the_whole_league = len(in_any_order) == len(held)
    may_be_chance = len(given) > 2 * len(held)  # a long enough log has any game
    if has_the_whole_league and not may_be_chance and len(opening) < len(held):
        return in_any_order, False
    different_games = {entry.game for entry in opening}
    return opening, len(different_games) >= _FEWEST_TO_BE_SURE


def _copied_opening(held: Sequence[Entry], given: Sequence[Entry]) -> Pairs:
    """Pair the log's first games with a run of the league's that lasts until either of them ends.

    Of several such runs, the one with the most equal results is taken.
    """
    best: Pairs = {}
    best_agreeing = 0
    for start in range(len(held)):
        length = min(len(held) - start, len(given))
        if length <= best_agreeing:
            break
        is_at_an_end = start == 0 or start + length == len(held)
        if not is_at_an_end and length < _FEWEST_TO_BE_SURE:
            continue  # so few games turn up anywhere by chance
        agreeing = _agreeing_games(held, start, given, length)
        if agreeing > best_agreeing:
            best = dict(zip(given, held[start:], strict=False))
            best_agreeing = agreeing
    return best


def _agreeing_games(held: Sequence[Entry], start: int, given: Sequence[Entry], length: int) -> int:
    """Count the equal results in a run. Give 0 if any sides differ, or too many results."""
    allowed = min(length // _GAMES_PER_CORRECTION, _MOST_CORRECTIONS)
    corrections = 0
    for step in range(length):
        twin = held[start + step]
        if given[step].result != twin.result:
            corrections += 1
        if given[step].meeting != twin.meeting or corrections > allowed:
            return 0
    return length - corrections


def _end_of_last_long_run(held: Sequence[Entry], given: Sequence[Entry]) -> int:
    """Count the log's games up to the end of its last long run that the league has too."""
    held_runs = {_run_before(held, end) for end in range(_LONG_RUN, len(held) + 1)}
    for end in range(len(given), _LONG_RUN - 1, -1):
        run = _run_before(given, end)
        # Two or three players repeat their runs by chance.
        is_varied = len(set(run)) >= _LONG_RUN - 1
        if is_varied and run in held_runs:
            return end
    return 0


def _run_before(entries: Sequence[Entry], end: int) -> tuple[Hashable, ...]:
    """Give the games of the long run that ends just before this position."""
    return tuple(entry.game for entry in entries[end - _LONG_RUN : end])
