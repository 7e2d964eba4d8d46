"""Which columns hold the two sides."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from elo_xl.core.cures import ChooseShape
from elo_xl.core.problems import InputError, quoted
from elo_xl.logs.guess.line_ups import line_ups, merit_of, pairs_of_names
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.layout import PARTNER_RULES
from elo_xl.logs.layout.shape import Basis
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.scan.players import refuse_large_side
from elo_xl.values.column import Column
from elo_xl.values.header import COLOURS, PLAYER_AND_OPPONENT, WINNER_AND_LOSER, Pair

SIDE_RULES = ("player column", "opponent column")
_MOST_COMPARED = 40  # columns with names in common; every two of them are compared


def find_sides(sample: Sample) -> TwoSides:
    """As yet without the evidence of who won."""
    offered = [*_stated(sample)] or [*_by_headers(sample)] or [*_by_contents(sample)]
    rules = SIDE_RULES if any(each.basis is Basis.HEADER for each in offered) else ()
    if not (chosen := sample.choose(offered, "players", *rules)):
        raise sample.unclear("it is not clear which columns hold the players")
    sides = replace(chosen.value, sides_basis=chosen.basis)
    if any(map(sample.rules.value, PARTNER_RULES)):
        own, other = map(sample.named, PARTNER_RULES)
        if bool(own) != bool(other):
            raise sample.unclear("only one side has a partner column", *PARTNER_RULES)
        return replace(sides, teams=([sides.seats[0], *own], [sides.seats[1], *other]))
    refuse_large_side(max(sum(bool(seat.values) for seat in team) for team in sides.teams))
    _refuse_more_players(sample, sides)
    return sides


def loser_beside_sides(sample: Sample) -> Column | None:
    """The loser column, if it is named alone and repeats a name from its row."""
    named = [] if sample.is_stated("winner") else sample.stated("loser")
    if len(named) != 1 or any(named[0] in pair.both for pair in sample.pairs):
        return None
    others = (column for column in (*sample.all, *sample.split_off) if column not in named)
    return named[0] if named[0].is_text and named[0].mostly_repeats(*others) else None


def _offered(sides: TwoSides, basis: Basis, *rank: object) -> Candidate[TwoSides]:
    return Candidate(sides, sides.seats[:2], basis, rank, sides.seats)


def _stated(sample: Sample) -> Iterator[Candidate[TwoSides]]:
    is_a_side = bool(sample.stated("loser")) and not loser_beside_sides(sample)
    roles = WINNER_AND_LOSER if is_a_side else PLAYER_AND_OPPONENT
    first, second = map(sample.stated, roles)
    if not first and not second:
        return
    basis = Basis.STATED
    if not first or not second:
        other, basis = _other_side(sample, (first or second)[0], roles)
        first, second = first or [other], second or [other]
    sides = TwoSides((first, second), roles if is_a_side else None)
    pairs = [pair for pair in sample.pairs if {*pair.both} == {first[0], second[0]}]
    for pair in [] if is_a_side else pairs[:1]:
        is_turned = pair.first is not first[0]
        sides = replace(sides, markers=pair.markers[::-1] if is_turned else pair.markers)
        sides = sides if is_turned or sides.seats[2:] else _with_partners(sample, pair)
    yield _offered(sides, basis)


def _other_side(sample: Sample, given: Column, roles: tuple[str, str]) -> tuple[Column, Basis]:
    paired = {c for pair in sample.pairs if given in pair.both for c in pair.both}
    if len(others := (paired or {*_texts(sample)}) - {given}) != 1:
        raise sample.unclear("only one side's column is named", *(f"{r} column" for r in roles))
    [other] = others
    return other, Basis.STATED if paired or other.keys & given.keys else Basis.CONTENTS


def _by_headers(sample: Sample) -> Iterator[Candidate[TwoSides]]:
    """The likeliest pair and, unless it has partners, those that stand apart from it."""
    if pairs := pairs_of_names(sample):
        best = _with_partners(sample, pairs[0])
        yield _offered(best, Basis.HEADER, *merit_of(pairs[0])[:4])
        for pair in pairs if len(best.seats) == 2 else ():
            if {*best.seats}.isdisjoint(pair.both) and not pair.first.is_part_of_a_name:
                rival = TwoSides(([pair.first], [pair.second]), pair.markers)
                yield _offered(rival, Basis.HEADER, *merit_of(pair)[:4])


def _with_partners(sample: Sample, main: Pair[Column]) -> TwoSides:
    teams = line_ups(sample, main)
    if main.markers == COLOURS and main.first.index > main.second.index:
        return TwoSides(teams[::-1], main.markers[::-1])
    return TwoSides(teams, main.markers)


def _refuse_more_players(sample: Sample, sides: TwoSides) -> None:
    """Player 1 to Player 4 does not say who is with whom, and C1 beside A1 and B1 is a team."""
    one, other = sides.seats[:2]
    both = zip(one.words, other.words, strict=False)
    third = tuple(a if a == b else {"b": "c", "2": "3"}.get(b) for a, b in both)
    for column in (each for each in sample.columns if each.values and each not in sides.seats):
        is_partner = column.has("partner") and not column.is_look_alike
        if len(sides.seats) == 2 and column.words and (column.words == third or is_partner):
            cause = f"{column} seems to hold more players, and it is not clear on whose side"
            problem = sample.unclear(cause, *SIDE_RULES, *PARTNER_RULES, columns=[column]).problem
            other_shape = ChooseShape(when="if there are more than two sides")
            raise InputError.of(replace(problem, cures=[*problem.cures, other_shape]))
        if len(sides.seats) > 4 and column.words == third:
            raise InputError(
                f"{column} seems to start a third team. For more than two, give each player a row, "
                "under Game, Team, Player and Place."
            )


def _texts(sample: Sample) -> list[Column]:
    likely = (c for c in sample.columns if not c.is_look_alike and c not in sample.not_players)
    return [each for each in likely if each.may_be_names and not each.means("winner", "result")]


def _by_contents(sample: Sample) -> Iterator[Candidate[TwoSides]]:
    texts = _texts(sample)
    must_meet = len(texts) > 2  # names turn up on both sides; venues and remarks do not
    likely = [column for column in texts if not column.is_harmless]
    texts = likely if len(likely) > 1 else texts
    if must_meet:
        columns_with = Counter(key for column in texts for key in column.keys)
        texts = [column for column in texts if any(columns_with[key] > 1 for key in column.keys)]
    for one, other in combinations(texts if len(texts) <= _MOST_COMPARED else [], 2):
        meet = not one.keys.isdisjoint(other.keys)
        if not meet and not must_meet and one.is_harmless != other.is_harmless:
            odd, names = (one, other) if one.is_harmless else (other, one)
            cause = f"{odd} holds values such as {quoted(odd.values[0])}, which are not players"
            raise sample.unclear(f"{cause} like those in {names}; add the other side's names")
        if not must_meet or (meet and one.rivals(other)):
            yield _offered(TwoSides(([one], [other])), Basis.CONTENTS)
