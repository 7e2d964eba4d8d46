"""A request's files, on which its job can be tried under one set of rules or another."""

import io
from functools import cache, cached_property
from itertools import chain, islice
from pathlib import PurePath

from elo_xl import api, files
from elo_xl.app import downloads, memory
from elo_xl.app.messages import OPTIONS, message
from elo_xl.app.protocol import Answer, Given, Request, Sorted
from elo_xl.app.reading import Log
from elo_xl.app.tables import table_view
from elo_xl.cells.contents import text_of
from elo_xl.cells.table import Table
from elo_xl.core.problems import Code, InputError, or_none_if_refused
from elo_xl.core.progress import Progress
from elo_xl.core.rules import DEFAULTS, RULES, Rules, read_values, used_in
from elo_xl.core.rules.rule import OF_ONE_JOB, Topic
from elo_xl.inputs.rounds import RoundSource
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.inputs.several import Several
from elo_xl.inputs.source import LogSource, Source
from elo_xl.jobs import JOBS
from elo_xl.jobs.evening import usual_attendance
from elo_xl.jobs.groups import TEAM_SIZE
from elo_xl.jobs.job import Job
from elo_xl.jobs.rate import RateResult
from elo_xl.jobs.result import Result
from elo_xl.jobs.tune import TuneResult
from elo_xl.league_format.book import game_headers

_FILE_NAMES = {"rate": "standings", "pair": "pairings", "predict": "forecasts", "simulate": "odds"}
_MOST_NOTICES, _MOST_TICKS = 25, 2_000
_MOST_LOGS = 5  # whose headers are offered


def on_reading(rules: Given) -> Rules:
    """Only the valid rules on reading, so that one bad value does not take the menus away."""
    known = (pair for pair in pairs_from(rules) if pair[0] in RULES)
    own = (pair for pair in known if RULES[pair[0]].topic in (Topic.READING, Topic.COLUMNS))
    values = (or_none_if_refused(read_values, [pair]) or {} for pair in own)
    return DEFAULTS.with_values({name: value for each in values for name, value in each.items()})


class Desk:
    def __init__(self, request: Request, found: Sorted, progress: Progress) -> None:
        self._request, self.files, self._progress = request, found, progress
        self._name, self._opened = request["job"], cache(self._open)

    def encoding(self, rules: Given) -> str | None:
        """Give the encoding that the user chose, or else the code page that the files share."""
        return str(rules.get("encoding", "")) or self.code_page

    @cached_property
    def code_page(self) -> str | None:
        return files.shared_code_page([*self.files.logs, *self.files.lists, *self.files.of_rules])

    def source(self, rules: Given) -> Source:
        sheet = str(rules.get("sheet", "")) or None
        return self._opened(sheet, self.encoding(rules), on_reading(rules))

    def _open(self, sheet: str | None, encoding: str | None, rules: Rules) -> Source:
        if not self.files.logs:
            return LogSource(Table([]))
        pairs = [(name, text_of(rules.shown(name))) for name in rules.changed()]
        job = Job(self.files.logs, next(iter(self.files.lists), None), [pairs], sheet, encoding)
        return job.source.with_league_first().in_memory()

    def tried(self, rules: Given) -> Answer:
        told: Answer = {"rules": rules, "warnings": [], "notices": []}
        log = result = None
        try:
            source = self.source(rules)
            log, own = Log(source, on_reading(rules)), source.rules
            told["is_league"] = source.has_league
            told["settings"] = {name: text_of(own.shown(name)) for name in own.changed()}
            job = self._job(source, rules)
            if self._name in JOBS:
                result = self._run(job, told)
                told |= self._about(result, log)
            else:
                told |= self._made(job, rules, told["settings"])
        except InputError as fault:
            told["refusal"] = message(fault.problem, self._pointed(log))
        if self._name == "rate":
            told["sheets"] = self._sheets()
            if log and log.rows:
                told["reading"] = log.view(result.reading if result else None)
            if log and isinstance(result, RateResult):
                players, has_list = result.standings.games.roster.names, bool(self.files.lists)
                told["memory"] = memory.memory_of(log, players, rules, told["sheets"], has_list)
                told["groupings"] = _groupings(result, told, source)
        return told

    def _job(self, source: Source, rules: Given) -> Job:
        used = used_in(JOBS[self._name].uses) if self._name in JOBS else []
        if rules.get("present") == [] and "present" in used:
            raise InputError("nobody is ticked; tick those who are here")
        # The rules of one job are set where they act, so no other job need mention them.
        aside = {n for n, rule in RULES.items() if rule.topic in OF_ONE_JOB and n not in used}
        aside |= {*OPTIONS, *["title"] * (self._name == "league")}
        lists = self.files.lists if self._name != "fit" or "by" in rules else []
        return Job(
            source if self.files.logs or used else None,
            next(iter(lists), None),
            [pairs_from({name: value for name, value in rules.items() if name not in aside}), []],
            encoding=self.encoding(rules),
            progress=self._progress,
            saved_as=".html",
        )

    def _run(self, job: Job, told: Answer) -> Result:
        """Who may be here is told even of a log with no games yet, as on a first night."""
        rated = None
        try:
            result = api.run(self._name, job)
            rated = (result.reading, result.standings) if isinstance(result, RateResult) else None
            return result
        except InputError as fault:
            is_empty = self._name == "rate" and fault.problem.code is Code.NO_GAMES
            rated = or_none_if_refused(job.rated, False, True) if is_empty else None
            raise
        finally:
            if rated:
                here = usual_attendance(*rated, job.source.tonight.get("present", ()))
                told["players"] = [*islice(here.items(), _MOST_TICKS)]

    def _pointed(self, log: Log | None) -> Log | None:
        """Among several logs, a row's number does not say whose it is."""
        return None if self.files.logs[1:] else log

    def _sheets(self) -> list[str]:
        data = b"".join(map(files.read_bytes, self.files.logs[:1]))
        if not files.is_workbook(data):
            return []
        from elo_xl.files.workbooks import Workbook

        return book.visible if (book := or_none_if_refused(Workbook, data)) else []

    def _about(self, result: Result, log: Log) -> Answer:
        pointed, by_text = self._pointed(log), {each.text: each for each in result.problems}
        notices = [*result.notices[:_MOST_NOTICES], *result.sharing.shown.notices]
        told: Answer = {
            "title": result.title + f", as of {result.rules.as_of}" * bool(result.rules.as_of),
            "table": table_view(result.sharing.with_short_names(result.table)),
            "remarks": result.remarks[:_MOST_NOTICES],
            "warnings": [message(by_text[text], pointed) for text in result.warnings],
            "notices": [message(by_text.get(text, text), pointed) for text in notices],
        }
        if isinstance(result, TuneResult):
            told["advice"] = {name: text_of(value) for name, value in result.changes.items()}
        if suffix := self._request.get("suffix"):
            notices = result.written(suffix, result.table, stream := io.BytesIO())
            name = f"{_FILE_NAMES.get(self._name, self._name)}{suffix}"
            told["notices"] = [*map(message, notices)]
            told["download"] = {"name": name, "data": stream.getvalue()}
        return told

    def _league_name(self, job: Job, is_new_season: bool) -> str:
        """Name a league's download after the league that is open, or else the first log."""
        if not self.files.logs:
            return "new league.xlsx"
        source = job.source
        first = next(iter(source.sources)) if isinstance(source, Several) else self.files.logs[0]
        if is_new_season:
            kind = "next season"
        elif source.is_league:
            kind = "repaired"
        else:
            kind = "updated" if source.has_league else "league"
        return f"{PurePath(first).stem} {kind}.xlsx"

    def _made(self, job: Job, rules: Given, settings: dict[str, str]) -> Answer:
        if self._name == "league":
            wishes = self._request.get("league", {})
            made = downloads.league(job, wishes, str(rules.get("title", "")))
            name = self._league_name(job, wishes.get("new_season", False))
        elif self._name == "template":
            made, name = downloads.calculator(), "elo_template.xlsx"
        else:
            made, name = downloads.rules_file(rules, settings), "rules.csv"
        data, notices, warnings = made
        return {
            "download": {"name": name, "data": data},
            "notices": [*map(message, notices)],
            "warnings": [*map(message, warnings)],
        }


def _groupings(result: RateResult, told: Answer, source: Source) -> list[str]:
    """Give the headers that the rule by could name, from any of the logs or the list of players."""
    views = [told["reading"]] if "reading" in told else []
    if isinstance(source, Several):
        logs = (each for each in source.sources.values() if not isinstance(each, RoundSource))
        views = [
            Log(each, on_reading(told["rules"])).view(None) for each in islice(logs, _MOST_LOGS)
        ]
    columns = (column for view in views for column in view["columns"])
    free = (each["header"] for each in columns if each["role"] in ("", "game column"))
    if source.has_league:
        free = (header for header in free if header not in game_headers(4))
    details = (each.details for each in result.standings.starting)
    found = chain(free, *details, [TEAM_SIZE] * result.standings.games.has_teams)
    return [*filter(None, dict.fromkeys(found))]
