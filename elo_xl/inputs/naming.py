"""Each player's short name, as Ann S., and who is meant where an input file has such names."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from elo_xl.core.cures import Mend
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
_LIST_AS_ALIAS = Mend("put the short one under Also known as in the list of players")


class Naming(NamedTuple):
    """The short names of a job's players, and what was learnt from those in its files."""

    shown: ShortNames
    aliases: dict[str, str]  # the whole name, by the key of each short name in an input
    problems: list[Problem]  # about the short names in the inputs
    clashes: list[Problem]  # where a player's own name is another's short one
    in_logs: set[str]  # the keys of those who have appeared, and so have their name for good

    def unsettled(self) -> Iterator[Problem]:
        """Warn of namesakes, as Ann Smith and Ann Stone, whose short names may still change.

        The first of them to appear in a log gets first pick, so it is open while two have no game.
        """
        for namesakes in self.shown.namesakes:
            waiting = [quoted(name) for name in namesakes if names.key(name) not in self.in_logs]
            if len(waiting) > 1:
                who = " and ".join(waiting)
                cause = f"{who} have no game yet, so their short names may still be swapped."
                cure = Mend("give each a name under Shown as in the list of players")
                yield Problem(Code.ALIKE_NAMES, cause, cures=[cure])

    def pins(self) -> list[Entrant]:
        """Give rows for a list of players that fix the present short names of namesakes.

        Namesakes, as Ann Smith and Ann Stone, could otherwise swap the short name Ann S.
        """
        return [
            Entrant(name, keeps_rating=True, details={SHOWN_AS: self.shown(name)})
            for namesakes in self.shown.namesakes
            for name in namesakes
        ]


def may_have_short_names(reading: Reading, entrants: Sequence[Entrant]) -> bool:
    """Say whether any name in the logs or the list of players may be a short one, as Ann S.

    This is a quick look, which does not find out whom such a name stands for.
    """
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
    """Give each player a short name, as Ann S., and find who is meant by those in the inputs.

    Names are given out to the players in the logs (`appearances`), then to those on any league's
    Players sheet (`on_leagues`), then to those of the job's own list (`listed`). `leagues` names
    the logs that are league workbooks, which never hold short names of ours. A short name whose
    player is not certain is refused.
    """
    league = next(iter(leagues), "")
    on_lists = [Appearance(entrant.name, league, is_dated=False) for entrant in on_leagues]
    on_lists += [Appearance(entrant.name, _LIST, is_dated=False) for entrant in listed]
    namer = _Namer(appearances, on_lists, _chosen_names([*on_leagues, *listed]), leagues)
    return namer.naming()


def _chosen_names(entrants: Sequence[Entrant]) -> dict[str, str]:
    """Give the names under Shown as, by the key of each player's whole name."""
    chosen = {}
    for entrant in entrants:
        shown = names.tidy(entrant.detail(SHOWN_AS))
        if shown:
            chosen[names.key(entrant.name)] = shown
    return chosen


class _Namer:
    """Gives out short names, as Ann S., and finds who is meant by those in the input files.

    It takes the players in the order in which they first appeared, as an earlier run did when it
    wrote those files, and so gives each the same short name again.
    """

    def __init__(
        self,
        in_logs: Sequence[Appearance],
        on_lists: Sequence[Appearance],
        chosen: dict[str, str],
        leagues: Collection[str],
    ) -> None:
        """Index the names. `chosen` has the names under Shown as, by the key of each whole name."""
        self._appearances = [*in_logs, *on_lists]
        self._in_logs = {names.key(appearance.name) for appearance in in_logs}
        self._shown = ShortNames(chosen)
        # By the key of each name under Shown as, the key of its player.
        self._chosen_by = {names.key(short): whole for whole, short in chosen.items()}
        self._files_of: defaultdict[str, set[str]] = defaultdict(set)
        for appearance in self._appearances:
            self._files_of[names.key(appearance.name)].add(appearance.log)
        self._short_files = self._files_of_short_names() - set(leagues)
        # Those who had not yet played when a sheet was written were named in the list's order.
        listed_first = [appearance.name for appearance in (*on_lists, *in_logs)]
        self._whole_names = {names.key(name): name for name in listed_first}
        # The whole names that share a first name and an initial, as "ann s".
        self._by_stem: defaultdict[str, list[str]] = defaultdict(list)
        for name in filter(can_be_shortened, self._whole_names.values()):
            self._by_stem[stem_of(name)].append(name)
        self._matched: dict[str, str] = {}  # whole names, by the short one
        self._unmatched: list[str] = []

    def _is_short(self, name: str) -> bool:
        """Say whether a name looks short, or is what a player of another name is shown as."""
        key = names.key(name)
        return looks_short(name) or self._chosen_by.get(key, key) != key

    def _files_of_short_names(self) -> set[str]:
        """Give the files where most names are short. A latecomer may have been typed in full."""
        short: Counter[str] = Counter()
        whole: Counter[str] = Counter()
        for appearance in self._appearances:
            if self._is_short(appearance.name):
                short[appearance.log] += 1
            elif can_be_shortened(appearance.name):
                whole[appearance.log] += 1
        return {log for log in short if short[log] > whole[log]}

    def naming(self) -> Naming:
        """Give each player a short name, and find who is meant by each one in the input files."""
        undated = []  # the files of short names whose place among the others is not known
        for log, run in groupby(self._appearances, attrgetter("log")):
            if log not in self._short_files:
                for appearance in run:
                    self._shown.add(appearance.name)
                continue
            # Whole names were typed in later, so they were not among those given out before.
            short_first = sorted(run, key=lambda appearance: not self._is_short(appearance.name))
            if short_first[0].is_dated:
                self._match_or_shorten(short_first)
            else:
                undated += short_first
        self._match_or_shorten(undated)
        aliases = {names.key(short): whole for short, whole in self._matched.items()}
        in_logs = self._in_logs | {names.key(whole) for whole in aliases.values()}
        return Naming(self._shown, aliases, list(self._problems()), list(self._clashes()), in_logs)

    def _match_or_shorten(self, of_short_files: Sequence[Appearance]) -> None:
        """Find whose each short name is, and shorten any whole name that was typed among them."""
        for appearance in of_short_files:
            if self._is_short(appearance.name):
                self._match(appearance)
            else:
                self._shown.add(appearance.name)

    def _candidates(self, short: Appearance) -> list[str]:
        """Give the whole names that a short name may stand for, as Ann Smith for Ann S.

        A whole name in the same file is left out, since two names of one file are two players.
        """
        chosen_by = self._chosen_by.get(names.key(short.name))
        if chosen_by:
            found = [self._whole_names[chosen_by]]
        elif looks_short(short.name):
            namesakes = self._by_stem[stem_of(short.name)]
            found = [name for name in namesakes if may_stand_for(short.name, name)]
        else:
            found = []
        return [name for name in found if short.log not in self._files_of[names.key(name)]]

    def _match(self, short: Appearance) -> None:
        """Note whom a short name stands for, or refuse it if that is not certain."""
        candidates = self._candidates(short)
        if not candidates:
            self._take_as_own_name(short)
            return
        whole = (
            self._only_candidate(short, candidates) if short.log == _LIST else self._owner(short)
        )
        is_also_a_player = self._files_of[names.key(short.name)] - self._short_files
        if whole == short.name:
            return
        if whole not in candidates or is_also_a_player:
            raise _unclear_short_name(short, candidates)
        matched_before = self._matched.setdefault(short.name, whole)
        if matched_before != whole:
            raise _unclear_short_name(short, candidates)

    def _owner(self, short: Appearance) -> str | None:
        """Give the whole name of whoever has this short name, or None.

        If nobody has it yet, its namesakes are given their short names in turn until one gets it.
        """
        namesakes = self._by_stem[stem_of(short.name)]
        for name in (*namesakes, *self._candidates(short)):
            if self._shown.owner_of(short.name):
                break
            self._shown.add(name)
        return self._shown.owner_of(short.name)

    def _only_candidate(self, short: Appearance, candidates: list[str]) -> str | None:
        """Give the one candidate that a short name in the list of players fits, or else None.

        The order of appearance is no help here: last season's list may have had another.
        """
        is_taken = candidates[0] in self._matched.values() and short.name not in self._matched
        return None if len(candidates) > 1 or is_taken else candidates[0]

    def _take_as_own_name(self, short: Appearance) -> None:
        """Take a short name that fits nobody for a player's own name.

        It is noted for a warning if other files have whole names, among which it should have been.
        """
        is_new = short.name not in self._shown
        self._shown.add(short.name)
        all_files = set().union(*self._files_of.values())
        has_other_files = len(self._short_files) < len(all_files)
        is_only_here = self._files_of[names.key(short.name)] <= self._short_files
        has_whole_names = has_other_files and any(self._by_stem.values())
        if is_new and is_only_here and has_whole_names:
            self._unmatched.append(short.name)

    def _problems(self) -> Iterator[Problem]:
        """Say which short names were matched, and warn of those that were not."""
        if self._matched:
            pairs = [f"{short} for {quoted(whole)}" for short, whole in self._matched.items()]
            text = (
                f"{counted(len(pairs), 'short name')} stood for players of the other files: "
                f"{first_few(pairs, ', ', 5)}."
            )
            yield Problem(Code.NOTE, text)
        if self._unmatched:
            listed = first_few([quoted(name) for name in self._unmatched], ", ", 8)
            cause = f"No whole name was found for {listed}, so each is a new player."
            cures = [
                Mend("type the whole name in its place"),
                Mend("add it to the list of players"),
            ]
            yield Problem(Code.UNKNOWN_NAME, cause, cures=cures)

    def _clashes(self) -> Iterator[Problem]:
        """Warn where a player's own name is another's short name.

        Results may have been copied from a sheet of short names into a log of whole ones.
        """
        for name in self._whole_names.values():
            owner = self._shown.owner_of(name)
            if name in self._shown and owner and names.key(owner) != names.key(name):
                cause = (
                    f"{quoted(name)} is rated as a player of its own, but is also the short name "
                    f"of {quoted(owner)}."
                )
                cures = [Mend("type the whole name", when="if they are one"), _LIST_AS_ALIAS]
                yield Problem(Code.ALIKE_NAMES, cause, cures=cures)


def _unclear_short_name(short: Appearance, candidates: Sequence[str]) -> InputError:
    """Give the refusal of a short name that may stand for any of these whole names, or for none."""
    whom = first_few([quoted(name) for name in candidates], " or ", 4)
    cause = (
        f"in {short.log or 'the log'}, {quoted(short.name)} is a short name that may or may not "
        f"stand for {whom}"
    )
    cures = [Mend("type the whole name there"), _LIST_AS_ALIAS]
    return InputError(cause, Code.NO_NAME, cures=cures)
