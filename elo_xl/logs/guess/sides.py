"""Which columns hold the two sides."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from elo_xl.core.cures import ChooseShape, Mend
from elo_xl.core.problems import InputError, quoted
from elo_xl.logs.guess.line_ups import line_ups, pairs_of_names, unlikeliness_of
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.layout import PARTNER_RULES
from elo_xl.logs.layout.shape import Basis
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.scan.players import refuse_large_side
from elo_xl.values.column import Column
from elo_xl.values.header import COLOURS, PLAYER_AND_OPPONENT, WINNER_AND_LOSER, Pair

_SIDE_RULES = ("player column", "opponent column")
_WINNER_FIRST_RULES = ("winner column", "loser column")
_MOST_COMPARED = 40  # columns with names in common; every two of them are compared
_NEXT_MARKER = {"b": "c", "2": "3"}


def find_sides(sample: Sample) -> TwoSides:
    """Find which columns hold the names of the two sides, and refuse a log where that is unclear.

    The rules are tried first, then the headers and then the cells. The result's columns are not yet
    filled in.
    """
    offers = _stated(sample) or list(_by_headers(sample)) or list(_by_contents(sample))
    has_known_headers = any(offer.basis is Basis.HEADER for offer in offers)
    rules_to_name = _SIDE_RULES if has_known_headers else ()
    chosen = sample.choose(offers, "players", *rules_to_name)
    if not chosen:
        raise sample.unclear("it is not clear which columns hold the players")
    sides = replace(chosen.value, sides_basis=chosen.basis)
    if any(sample.rules.value(rule) for rule in PARTNER_RULES):
        return _with_stated_partners(sample, sides)
    for team in sides.teams:
        refuse_large_side(sum(bool(seat.values) for seat in team))
    _refuse_more_players(sample, sides)
    return sides


def loser_beside_sides(sample: Sample) -> Column | None:
    """Give the column that the user named for the loser, if it only repeats one of two other sides.

    So it is in a log with Home, Away and Loser. Give None if a winner column is named too.
    """
    named = [] if sample.is_stated("winner") else sample.stated("loser")
    if len(named) != 1:
        return None
    [loser] = named
    if any(loser in pair.both for pair in sample.pairs):
        return None
    others = [column for column in (*sample.all, *sample.split_off) if column is not loser]
    return loser if loser.is_text and loser.mostly_repeats(*others) else None


def _offer(sides: TwoSides, basis: Basis, *rank: object) -> Candidate[TwoSides]:
    """Make a candidate for the sides' columns. `basis` is why, and the lowest `rank` wins."""
    return Candidate(sides, sides.seats[:2], basis, rank, reads=sides.seats)


def _with_stated_partners(sample: Sample, sides: TwoSides) -> TwoSides:
    """Give the sides with the partners that the rules name, in place of any that were guessed.

    Refuse rules that name a partner column for only one side.
    """
    of_first, of_second = (sample.named(rule) for rule in PARTNER_RULES)
    if bool(of_first) != bool(of_second):
        raise sample.unclear("only one side has a partner column", *PARTNER_RULES)
    return replace(sides, teams=([sides.seats[0], *of_first], [sides.seats[1], *of_second]))


def _stated(sample: Sample) -> list[Candidate[TwoSides]]:
    """Give the sides' columns that the user named, as a list of one candidate or none.

    If only one side's column is named, the other is looked for.
    """
    is_winner_first = bool(sample.stated("loser")) and not loser_beside_sides(sample)
    roles = WINNER_AND_LOSER if is_winner_first else PLAYER_AND_OPPONENT
    first, second = (sample.stated(role) for role in roles)
    if not first and not second:
        return []
    basis = Basis.STATED
    if not first or not second:
        other, basis = _other_side(sample, (first or second)[0], roles)
        first = first or [other]
        second = second or [other]
    if is_winner_first:
        return [_offer(TwoSides((first, second), WINNER_AND_LOSER), basis)]
    return [_offer(_with_markers(sample, first, second), basis)]


def _with_markers(sample: Sample, first: list[Column], second: list[Column]) -> TwoSides:
    """Make the two sides from the columns that the user named, and add what their headers tell.

    That is each side's word, such as home or away, and any columns of partners.
    """
    pair = next((pair for pair in sample.pairs if set(pair.both) == {first[0], second[0]}), None)
    if pair is None:
        return TwoSides((first, second))
    if pair.first is not first[0]:
        return TwoSides((first, second), pair.markers[::-1])
    if len(first) + len(second) > 2:
        return TwoSides((first, second), pair.markers)
    return _with_partners(sample, pair)


def _other_side(sample: Sample, given: Column, roles: tuple[str, str]) -> tuple[Column, Basis]:
    """Find the column of opponents, where the user named only the `given` side. Say how sure it is.

    Refuse the log unless exactly one column fits, and advise naming the columns of both `roles`.
    """
    paired = {column for pair in sample.pairs if given in pair.both for column in pair.both}
    others = (paired or set(_name_columns(sample))) - {given}
    if len(others) != 1:
        rules = [f"{role} column" for role in roles]
        raise sample.unclear("only one side's column is named", *rules)
    [other] = others
    is_sure = paired or other.keys & given.keys
    return other, Basis.STATED if is_sure else Basis.CONTENTS


def _by_headers(sample: Sample) -> Iterator[Candidate[TwoSides]]:
    """Give candidates for the sides' columns by their headers, such as Home and Away.

    The likeliest pair comes first. Unless it has partners, every other such pair follows.
    """
    pairs = pairs_of_names(sample)
    if not pairs:
        return
    best = _with_partners(sample, pairs[0])
    yield _offer(best, Basis.HEADER, *unlikeliness_of(pairs[0]))
    if len(best.seats) != 2:
        return
    for pair in pairs:
        if set(best.seats).isdisjoint(pair.both) and not pair.first.is_part_of_a_name:
            rival = TwoSides(([pair.first], [pair.second]), pair.markers)
            yield _offer(rival, Basis.HEADER, *unlikeliness_of(pair))


def _with_partners(sample: Sample, main: Pair[Column]) -> TwoSides:
    """Make the two sides from a pair of columns such as A1 and B1, with any columns of partners.

    Of Red and Blue, the one further left is the first side.
    """
    teams = line_ups(sample, main)
    if main.markers == COLOURS and main.first.index > main.second.index:
        return TwoSides(teams[::-1], main.markers[::-1])
    return TwoSides(teams, main.markers)


def _refuse_more_players(sample: Sample, sides: TwoSides) -> None:
    """Refuse a further column of players that belongs to neither side.

    Player 1 to Player 4 does not say who is with whom, and C1 beside A1 and B1 is a team.
    """
    first, second = sides.seats[:2]
    both = zip(first.words, second.words, strict=False)
    # After A and B would come C, and after Player 1 and Player 2 would come Player 3.
    third_header = tuple(word if word == other else _NEXT_MARKER.get(other) for word, other in both)
    for column in sample.columns:
        if not column.values or column in sides.seats:
            continue
        is_third = column.words == third_header
        is_partner = column.has_word_for("partner") and not column.has_word_for_other_figures
        if len(sides.seats) == 2 and column.words and (is_third or is_partner):
            cause = f"{column} seems to hold more players, and it is not clear on whose side"
            other_shape = ChooseShape(when="if there are more than two sides")
            side_rules = _WINNER_FIRST_RULES if sides.winner_first else _SIDE_RULES
            rules = (*side_rules, *PARTNER_RULES)
            raise sample.unclear(cause, *rules, columns=[column], or_else=[other_shape])
        if len(sides.seats) > 4 and is_third:
            deed = "give each player a row, under Game, Team, Player and Place"
            cure = Mend(deed, when="for more than two")
            raise InputError(f"{column} seems to start a third team.", cures=[cure])


def _name_columns(sample: Sample) -> list[Column]:
    """List the columns whose cells may be the names of a side."""
    free = [
        c
        for c in sample.columns
        if not c.has_word_for_other_figures and c not in sample.not_players
    ]
    return [c for c in free if c.may_be_names and not c.means("winner", "result")]


def _by_contents(sample: Sample) -> Iterator[Candidate[TwoSides]]:
    """Give candidates for the sides' columns by their cells, where the headers do not tell.

    That is the only two columns of text or, among more, each two that have names in common.
    """
    texts = _name_columns(sample)
    if len(texts) == 2:
        _refuse_if_one_is_not_players(sample, *texts)
        yield _offer(TwoSides(([texts[0]], [texts[1]])), Basis.CONTENTS)
        return
    likely = [column for column in texts if not column.is_background_detail]
    if len(likely) > 1:
        texts = likely
    # Names turn up on both sides; venues and remarks do not.
    columns_with = Counter(key for column in texts for key in column.keys)
    texts = [column for column in texts if any(columns_with[key] > 1 for key in column.keys)]
    if len(texts) > _MOST_COMPARED:
        return
    for one, other in combinations(texts, 2):
        if not one.keys.isdisjoint(other.keys) and one.may_be_opponents_of(other):
            yield _offer(TwoSides(([one], [other])), Basis.CONTENTS)


def _refuse_if_one_is_not_players(sample: Sample, one: Column, other: Column) -> None:
    """Refuse two columns as the sides if they share no name and just one is headed like Venue."""
    if one.keys.isdisjoint(other.keys) and one.is_background_detail != other.is_background_detail:
        odd, names = (one, other) if one.is_background_detail else (other, one)
        cause = (
            f"{odd} holds values such as {quoted(odd.values[0])}, which are not players like "
            f"those in {names}"
        )
        raise sample.unclear(cause, or_else=[Mend("add the other side's names")])
