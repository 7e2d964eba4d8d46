"""Each player's short name, and who is meant where a file of short names comes back."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from elo_xl.core.players import names
from elo_xl.core.players.entrants import SHOWN_AS, Entrant
from elo_xl.core.players.short_names import (
    ShortNames,
    can_be_shortened,
    looks_short,
    may_stand_for,
    stem_of,
)
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, quoted
from elo_xl.inputs.appearances import Appearance
from elo_xl.logs import Reading

_LIST = "the list of players"


class Naming(NamedTuple):
    shown: ShortNames
    aliases: dict[str, str]  # the whole name, by the key of each short name that came back
    problems: list[Problem]  # about those
    clashes: list[Problem]  # where a player's own name is another's short one
    in_logs: set[str]  # the keys of those who have appeared, and so have their name for good

    def unsettled(self) -> Iterator[Problem]:
        """Warn of namesakes who are in no log yet, since the first to be there gets first pick."""
        for namesakes in self.shown.namesakes:
            waiting = [name for name in namesakes if names.key(name) not in self.in_logs]
            if len(waiting) > 1:
                text = (
                    f"{' and '.join(map(quoted, waiting))} have no game yet, so their short "
                    "names may still be swapped. Give each a name under Shown as in the list of "
                    "players."
                )
                yield Problem(Code.ALIKE_NAMES, text)

    def pins(self) -> list[Entrant]:
        """Give entries for a list of players that keep the short names of namesakes as they are."""
        return [
            Entrant(name, keeps_rating=True, details={SHOWN_AS: self.shown(name)})
            for namesakes in self.shown.namesakes
            for name in namesakes
        ]


def may_have_short_names(reading: Reading, entrants: Sequence[Entrant]) -> bool:
    """Look quickly for any sign that a file holds names that were shortened."""
    unrated = (name for row in reading.unrated for name in chain(*row.sides))
    listed = (entrant.name for entrant in entrants)
    everyone = {*reading.games.roster.names, *unrated, *listed}
    chosen = {names.key(short) for short in _chosen_names(entrants).values()}
    return any(looks_short(name) or names.key(name) in chosen for name in everyone)


def naming_of(
    appearances: Sequence[Appearance],
    on_leagues: Sequence[Entrant],
    listed: Sequence[Entrant],
    leagues: Collection[str],
) -> Naming:
    """Name the players of the logs, then of any league's Players, then of the job's own list.

    `leagues` has the logs that are leagues. We never write short names into those.
    """
    on_lists = [Appearance(each.name, next(iter(leagues), ""), False) for each in on_leagues]
    on_lists += [Appearance(each.name, _LIST, False) for each in listed]
    namer = _Namer(appearances, on_lists, _chosen_names([*on_leagues, *listed]), leagues)
    return namer.naming()


def _chosen_names(entrants: Sequence[Entrant]) -> dict[str, str]:
    chosen = {}
    for entrant in entrants:
        if shown := names.tidy(entrant.detail(SHOWN_AS)):
            chosen[names.key(entrant.name)] = shown
    return chosen


class _Namer:
    """Goes through the appearances in order, and so meets each short name as it was given out."""

    def __init__(
        self,
        in_logs: Sequence[Appearance],
        on_lists: Sequence[Appearance],
        chosen: dict[str, str],
        leagues: Collection[str],
    ) -> None:
        self._appearances = [*in_logs, *on_lists]
        self._in_logs = {names.key(each.name) for each in in_logs}
        self._shown = ShortNames(chosen)
        self._chosen_by = {names.key(short): whole for whole, short in chosen.items()}
        self._files_of: defaultdict[str, set[str]] = defaultdict(set)
        for each in self._appearances:
            self._files_of[names.key(each.name)].add(each.log)
        self._short_files = self._files_of_short_names() - {*leagues}
        # Those who had not yet played when a sheet was written were named in the list's order.
        self._whole_names = {names.key(each.name): each.name for each in (*on_lists, *in_logs)}
        self._by_stem: defaultdict[str, list[str]] = defaultdict(list)
        for name in filter(can_be_shortened, self._whole_names.values()):
            self._by_stem[stem_of(name)].append(name)
        self._matched: dict[str, str] = {}  # whole names, by the short one
        self._unmatched: list[str] = []

    def _is_short(self, name: str) -> bool:
        whole = self._chosen_by.get(names.key(name), names.key(name))
        return looks_short(name) or whole != names.key(name)

    def _files_of_short_names(self) -> set[str]:
        """Give those where most names are short. A latecomer may have been typed in full."""
        lead: defaultdict[str, int] = defaultdict(int)
        for each in self._appearances:
            if self._is_short(each.name):
                lead[each.log] += 1
            elif can_be_shortened(each.name):
                lead[each.log] -= 1
        return {log for log, count in lead.items() if count > 0}

    def naming(self) -> Naming:
        last = []
        for log, run in groupby(self._appearances, attrgetter("log")):
            if log not in self._short_files:
                for each in run:
                    self._shown.add(each.name)
                continue
            # Whole names were typed in later, so they were not among those given out before.
            in_turn = sorted(run, key=lambda each: not self._is_short(each.name))
            if in_turn[0].is_dated:
                self._take(in_turn)
            else:
                last += in_turn
        self._take(last)
        aliases = {names.key(short): whole for short, whole in self._matched.items()}
        in_logs = self._in_logs | {*map(names.key, aliases.values())}
        return Naming(self._shown, aliases, [*self._problems()], [*self._clashes()], in_logs)

    def _take(self, of_short_files: Sequence[Appearance]) -> None:
        for each in of_short_files:
            if self._is_short(each.name):
                self._match(each)
            else:
                self._shown.add(each.name)

    def _candidates(self, short: Appearance) -> list[str]:
        """Give the whole names that it may stand for. Two names of one file are two players."""
        found = [name for name in self._by_stem[stem_of(short.name)] if looks_short(short.name)]
        found = [name for name in found if may_stand_for(short.name, name)]
        if chosen_by := self._chosen_by.get(names.key(short.name)):
            found = [self._whole_names[chosen_by]]
        return [name for name in found if short.log not in self._files_of[names.key(name)]]

    def _match(self, short: Appearance) -> None:
        candidates = self._candidates(short)
        if not candidates:
            self._keep(short)
            return
        whole = self._on_a_list(short, candidates) if short.log == _LIST else self._owner(short)
        is_also_a_player = self._files_of[names.key(short.name)] - self._short_files
        if whole == short.name:
            return
        if whole not in candidates or is_also_a_player:
            raise _unclear(short, candidates)
        if self._matched.setdefault(short.name, whole) != whole:
            raise _unclear(short, candidates)

    def _owner(self, short: Appearance) -> str | None:
        """Give whoever had this short name by then, or would have been the next to get it."""
        namesakes = self._by_stem[stem_of(short.name)]
        for name in (*namesakes, *self._candidates(short)):
            if self._shown.owner_of(short.name):
                break
            self._shown.add(name)
        return self._shown.owner_of(short.name)

    def _on_a_list(self, short: Appearance, candidates: list[str]) -> str | None:
        """Give the only one who fits: on last season's list, namesakes had another order."""
        is_taken = candidates[0] in self._matched.values() and short.name not in self._matched
        return None if candidates[1:] or is_taken else candidates[0]

    def _keep(self, short: Appearance) -> None:
        """Take a short name that fits nobody for a player's own."""
        is_new = short.name not in self._shown
        self._shown.add(short.name)
        has_whole_names = len(self._short_files) < len(set().union(*self._files_of.values()))
        is_only_here = self._files_of[names.key(short.name)] <= self._short_files
        if is_new and is_only_here and has_whole_names and any(self._by_stem.values()):
            self._unmatched.append(short.name)

    def _problems(self) -> Iterator[Problem]:
        if self._matched:
            pairs = [f"{short} for {quoted(whole)}" for short, whole in self._matched.items()]
            text = f"{counted(len(pairs), 'short name')} stood for players of the other files: "
            yield Problem(Code.NOTE, f"{text}{first_few(pairs, ', ', 5)}.")
        if self._unmatched:
            listed = first_few([*map(quoted, self._unmatched)], ", ", 8)
            text = (
                f"No whole name was found for {listed}, so each is a new player. Type the whole "
                "name in its place, or add it to the list of players."
            )
            yield Problem(Code.UNKNOWN_NAME, text)

    def _clashes(self) -> Iterator[Problem]:
        """Results may have been copied from a sheet of short names into a log of whole ones."""
        for name in self._whole_names.values():
            owner = self._shown.owner_of(name)
            if name in self._shown and owner and names.key(owner) != names.key(name):
                text = (
                    f"{quoted(name)} is rated as a player of its own, but is also the short name "
                    f"of {quoted(owner)}. If they are one, type the whole name, or put the short "
                    "one under Also known as in the list of players."
                )
                yield Problem(Code.ALIKE_NAMES, text)


def _unclear(short: Appearance, candidates: Sequence[str]) -> InputError:
    whom = first_few([*map(quoted, candidates)], " or ", 4)
    return InputError(
        f"in {short.log or 'the log'}, {quoted(short.name)} is a short name that may or may not "
        f"stand for {whom}; type the whole name there, or put the short one under Also known as "
        "in the list of players",
        Code.NO_NAME,
    )
