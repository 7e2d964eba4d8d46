"""The reply to a request for ratings that brings the set-ups: applying one, and storing one."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from elo_xl.app import known_logs, setups
from elo_xl.app.known_logs import Likeness
from elo_xl.app.leaderboard import Rated, rated_under
from elo_xl.app.messages import message
from elo_xl.app.open_files import OpenFiles
from elo_xl.app.protocol.parts import FormRules, Memory, Setup, SetupNews, SetupUse
from elo_xl.app.protocol.replies import RatingsReply
from elo_xl.app.ratings import rated_dropping_refused_rules
from elo_xl.app.setups import Match
from elo_xl.cells.contents import text_of
from elo_xl.core.cures import SetRule
from elo_xl.core.problems import Code, Problem, or_none_if_refused, quoted
from elo_xl.core.rules import DEFAULTS

_MOST_OFFERED = 4


def reply(
    opened: OpenFiles, rules: FormRules, offered: Collection[str], memory: Memory
) -> RatingsReply:
    """Rate the open logs by `rules` and any set-up that applies, and say what to store.

    `offered` names those of the rules that may be dropped if they cannot act on these logs.
    """
    visit = _Visit(opened, memory)
    rated = visit.rated_with_setup(rules, offered)
    rated = visit.kept_private(rated)
    rated.reply["setups"] = visit.news(rated)
    return rated.reply


def awaiting_a_log(use: SetupUse) -> SetupUse:
    """Give the standing of a page with no plain log: nothing is offered until one is added."""
    return {**use, "wish": "find", "likely": []}


class _Visit:
    """One request's dealings with the set-ups. `_use` is what the page sends back with its next."""

    def __init__(self, opened: OpenFiles, memory: Memory) -> None:
        self._opened = opened
        self._setups = memory["setups"]
        self._new_id = memory["new_id"]
        self._wish = memory["use"]["wish"]
        self._use: SetupUse = {**memory["use"], "wish": "keep"}
        if self._wish == "find" and opened.rule_files:
            self._wish = "offer"  # the user has said which rules they want

    def _stored(self, setup_id: str) -> Setup | None:
        """Give the set-up with an id, or None if there is none, as when it was forgotten."""
        return next((setup for setup in self._setups if setup["id"] == setup_id), None)

    def rated_with_setup(self, rules: FormRules, offered: Collection[str]) -> Rated:
        """Rate by the set-up that was picked or clearly fits, with `rules` on top of its own."""
        rated = None
        picked = self._stored(self._use["id"])
        if not self._opened.logs:
            # A list of players or of rules came first, and the log is still to come.
            self._use["wish"] = "find" if self._wish == "find" else "offer"
        elif self._wish == "take" and picked:
            rated = self._rated_by(setups.match(picked, self._opened), rules)
        elif self._opened.is_league_alone:
            rated = self._rated_by_a_sheet_of_the_league(rules)
        elif self._wish in ("find", "offer"):
            rated = self._rated_by_the_one_that_fits(rules)
        return rated or rated_dropping_refused_rules(self._opened, rules, offered)

    def _rated_by_a_sheet_of_the_league(self, rules: FormRules) -> Rated | None:
        """Rate by a set-up whose log is another sheet of the league's workbook, if there is one.

        No other is for a league, and any log that is added later is to find its own.
        """
        sheets = self._opened.sheets
        of_sheets = [setup for setup in self._setups if setup["rules"].get("sheet") in sheets]
        matches = [setups.match(setup, self._opened) for setup in of_sheets]
        for found in matches if self._wish == "find" else ():
            source = or_none_if_refused(self._opened.source, found.rules)
            if found.likeness == Likeness.SAME and source and not source.has_league:
                return self._rated_by(found, rules)
        if "sheet" not in rules:
            self._use = awaiting_a_log(self._use)
        return None

    def _rated_by_the_one_that_fits(self, rules: FormRules) -> Rated | None:
        """Note the likely set-ups, and rate by one that clearly fits or that the log needs."""
        matches = [setups.match(setup, self._opened) for setup in self._setups]
        matches.sort(key=lambda each: each.likeness, reverse=True)
        likely = [each for each in matches if each.likeness > Likeness.NONE]
        self._use["likely"] = [each.setup["id"] for each in likely[:_MOST_OFFERED]]
        if not likely and not self._opened.first_log(rules):
            self._use["wish"] = self._wish  # look again once the file can be opened
            return None
        if self._wish != "find":
            return None
        found = self._clear_best(likely) or self._needed_for_reading(matches, rules)
        return self._rated_by(found, rules) if found else None

    def _clear_best(self, likely: Sequence[Match]) -> Match | None:
        """Give the first of the likely set-ups, if it fits clearly and has no equal."""
        if not likely:
            return None
        best = likely[0]
        equals = [each for each in likely if each.likeness == best.likeness]
        if best.likeness < Likeness.CLOSE or len(equals) > 1:
            return None
        if best.likeness == Likeness.SAME:
            self._use["likely"] = []
            return best
        return best if self._has_few_other_players(best) else None

    def _needed_for_reading(self, matches: Sequence[Match], rules: FormRules) -> Match | None:
        """Give a set-up without which the log is refused, with only its rules on reading.

        The log has its columns, but may have other players. Set-ups that would each read it in
        another way are only offered.
        """
        with_columns = [each for each in matches if each.has_columns]
        readers = [replace(each, rules=setups.on_reading(each.rules)) for each in with_columns]
        readers = [each for each in readers if each.rules]
        if not readers or not self._is_refused(rules):
            return None
        able = [each for each in readers if not self._is_refused(each.rules | rules)]
        if able and all(each.rules == able[0].rules for each in able):
            return able[0]
        offers = [each.setup["id"] for each in able or readers] + self._use["likely"]
        self._use["likely"] = list(dict.fromkeys(offers))[:_MOST_OFFERED]
        return None

    def _is_refused(self, rules: FormRules) -> bool:
        return "refusal" in rated_under(self._opened, rules).reply

    def _has_few_other_players(self, found: Match) -> bool:
        """Say whether a log that names most of a set-up's players is not mostly of strangers."""
        reading_rules = {**found.rules, "bad rows": "skip"}
        rated = rated_dropping_refused_rules(self._opened, reading_rules, found.rules.keys())
        players = known_logs.sample_of(setups.players_of_log(rated, self._opened))
        return known_logs.are_mostly_the_same(players, found.setup["log"]["players"])

    def _rated_by(self, found: Match, rules: FormRules) -> Rated:
        """Put a set-up to use, and rate by its rules with `rules` on top."""
        is_asked_for = self._wish == "take"
        brought = setups.rules_to_apply(found, self._opened, is_asked_for)
        rated = rated_dropping_refused_rules(self._opened, brought | rules, brought.keys() - rules)
        self._use["id"] = found.setup["id"]
        self._use["made_from"] = ""
        self._use["rules"] = setups.only(brought, list(rated.reply["rules"]))

        sheet = brought.get("sheet")
        unrated = [new for new in setups.new_sheets(found.setup, self._opened) if new != sheet]
        if sheet and unrated:
            warning = _new_sheet_is_not_rated(str(sheet), unrated[0])
            rated.reply["warnings"].insert(0, message(warning))
        return rated

    def kept_private(self, rated: Rated) -> Rated:
        """Rate again, if need be, with the rules that hid or shortened these players' names."""
        rules = rated.reply["rules"]
        in_use = self._stored(self._use["id"])
        cleared = self._use["rules"].keys() - rules.keys()
        others = self._setups
        if cleared and in_use and setups.is_own(in_use, rated, self._opened):
            others = [setup for setup in others if setup is not in_use]  # it is about to lose them
        private_rules = setups.privacy_for(rated, others)
        # A rule that the user has just cleared is switched off, or it would come straight back.
        for name in cleared.intersection(private_rules):
            del private_rules[name]
            rules[name] = text_of(DEFAULTS.shown(name))
        if not private_rules:
            return rated

        self._use["rules"] = self._use["rules"] | private_rules  # the user did not change these
        private = rated_under(self._opened, rules | private_rules)
        names = " and ".join(private_rules)
        notice = f"Kept from the last time that these players were open: {names}."
        private.reply["warnings"] = rated.reply["warnings"]
        private.reply["notices"].insert(0, message(notice))
        return replace(private, players=rated.players)

    def news(self, rated: Rated) -> SetupNews:
        """Say which set-up is in use after this rating, and what the browser is to store."""
        in_use = self._stored(self._use["id"])
        is_own = in_use is not None and setups.is_own(in_use, rated, self._opened)
        news: SetupNews = {"use": self._use, "is_own": is_own}
        traits = setups.traits_of(rated, self._opened) if self._opened.logs else None
        if not traits:
            return news

        is_league = rated.reply["is_league"]
        rules = setups.lasting(rated.reply["rules"], is_league, self._opened)
        before = setups.lasting(self._use["rules"], is_league, self._opened)
        has_list = bool(self._opened.lists) and not is_league
        title = str(rated.reply["rules"].get("title", ""))
        stored: Setup = {
            "id": self._new_id,
            "name": setups.proposed_name(title, self._opened.main_log, self._setups),
            "rules": rules,
            "log": traits,
            "had_list": has_list,
        }
        adopter = self._adopter(is_league)
        only_has_list = has_list and not in_use and not self._use["likely"]
        if adopter:
            if self._use["made_from"]:
                news["forget"] = self._use["id"]
            self._use["made_from"] = ""
            self._use["likely"] = []
            stored = _in_place_of(adopter, stored)
        elif in_use and is_own:
            stored["rules"] = setups.with_changes(in_use["rules"], before, rules)
            stored = _in_place_of(in_use, stored)
        elif rules != before or only_has_list:
            self._use["made_from"] = in_use["id"] if in_use and not is_league else ""
            twin = self._twin(rules, rated)
            if twin:
                self._use["made_from"] = ""
                stored = _in_place_of(twin, stored)
        else:
            return news

        self._use["id"] = stored["id"]
        self._use["rules"] = rules
        news["store"] = stored
        news["is_own"] = True
        return news

    def _adopter(self, is_league: bool) -> Setup | None:
        """Give the set-up that the user has asked to take over this log and its rules, if any."""
        if self._wish != "adopt" or is_league:
            return None
        return self._stored(self._use["made_from"] or self._use["id"])

    def _twin(self, rules: FormRules, rated: Rated) -> Setup | None:
        """Give this log's set-up that a new one would only repeat, if there is one.

        A file of rules that is dropped with the log each week gives the same rules each week. A
        league needs no more than one set-up, which keeps its players private.
        """
        is_league_alone = setups.is_of_league_alone(rated, self._opened)
        for setup in self._setups:
            would_repeat = is_league_alone or setup["rules"] == rules
            if would_repeat and setups.is_own(setup, rated, self._opened):
                return setup
        return None


def _in_place_of(old: Setup, new: Setup) -> Setup:
    """Give a set-up with the new rules and log, under the old one's id and name."""
    had_list = old["had_list"] or new["had_list"]
    return {**new, "id": old["id"], "name": old["name"], "had_list": had_list}


def _new_sheet_is_not_rated(rated: str, new: str) -> Problem:
    """Give the warning that a workbook has gained the sheet `new`, but the old one was rated."""
    cause = f"The sheet {quoted(rated)} was rated, as last time, and {quoted(new)} is new."
    return Problem(Code.GUESS, cause, cures=[SetRule("sheet", when="to rate that one")])
