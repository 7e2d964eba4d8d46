"""A request's files, on which a job can be tried under one set of rules or another."""

from collections.abc import Collection, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from elo_xl import files
from elo_xl.app import uploads
from elo_xl.app.protocol.parts import FormRules, InputFile
from elo_xl.app.reading import Log
from elo_xl.app.voice import OPTIONS, VOICE
from elo_xl.cells.contents import text_of
from elo_xl.cells.table import Table
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, Problem, or_none_if_refused
from elo_xl.core.progress import Progress
from elo_xl.core.rules import DEFAULTS, RULES, Rules, read_values, used_in
from elo_xl.core.rules.groups import Group
from elo_xl.core.rules.rule import OF_ONE_JOB
from elo_xl.inputs.rule_files import pairs_in_file
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.inputs.source import LogSource, Source
from elo_xl.jobs import JOBS, running
from elo_xl.jobs.job import Job
from elo_xl.jobs.result import Result

if TYPE_CHECKING:
    from elo_xl.files.workbooks import Workbook


def is_about_reading(name: str) -> bool:
    """Say whether a name is that of a rule on how to read a log."""
    return name in RULES and RULES[name].group in Group.READING


def reading_rules(rules: FormRules) -> Rules:
    """Give the default rules, changed by those of the page's that say how to read a log.

    A bad value is skipped, so that the page can still show the log's columns and their menus.
    """
    values = {}
    for name, text in pairs_from(rules):
        if is_about_reading(name):
            values.update(or_none_if_refused(read_values, [(name, text)]) or {})
    return DEFAULTS.with_values(values)


def changed_as_text(rules: Rules) -> dict[str, str]:
    """Give the rules that differ from their defaults, as the form shows them."""
    return {name: text_of(rules.shown(name)) for name in rules.changed()}


def _workbook_at(path: str) -> "Workbook | None":
    """Open a file as a workbook, or give None if it is none or is damaged."""
    data = files.read_bytes(path)
    if not files.is_workbook(data):
        return None
    from elo_xl.files.workbooks import Workbook

    return or_none_if_refused(Workbook, data)


def _is_league(book: "Workbook") -> bool:
    from elo_xl.league_format.sheets import LeagueSheets

    return bool(or_none_if_refused(lambda: LeagueSheets(book).is_league))


class OpenFiles:
    """The files that the user has open, sorted into logs, lists of players and files of rules."""

    def __init__(self, given: Sequence[InputFile], progress: Progress) -> None:
        self._paths = uploads.held_in_memory(given)
        self.kinds = [
            file.get("kind") or uploads.kind_of(path)
            for file, path in zip(given, self._paths, strict=True)
        ]
        # All that the files are, by which to tell whether another request has the same.
        self.contents = [(str(path), path.content) for path in self._paths], self.kinds
        self.logs = self._of_kind("games")
        self.lists = self._of_kind("players")
        self.rule_files = self._of_kind("rules")
        self._progress = progress
        # One request may try several sets of rules, most of which read the logs in the same way.
        self._cached_source = cache(self._open_source)
        self._cached_log = cache(self._open_first_log)

    def _of_kind(self, wanted: str) -> list[str]:
        return [path for path, kind in zip(self._paths, self.kinds, strict=True) if kind == wanted]

    @property
    def _list_of_players(self) -> str | None:
        return self.lists[0] if self.lists else None

    def refuse_two_lists(self) -> None:
        if len(self.lists) > 1:
            cures = [Mend("remove one"), Mend("say what it holds")]
            raise InputError("there are two lists of players", cures=cures)

    def with_rules_of_files(self, rules: FormRules, problems: list[Problem]) -> FormRules:
        """Give the rules set on the page, overruled by those in any open file of rules.

        Warnings about those files are appended to `problems`. A file that is wrong is refused.
        """
        for path in self.rule_files:
            encoding = self._encoding(rules)
            job = Job(self.logs, self._list_of_players, encoding=encoding)
            date_format = str(rules.get("date format", "")) or None
            pairs = pairs_in_file(path, encoding, problems, job.log_cells, date_format)
            rules = rules | uploads.as_form_rules(pairs)
        if problems:
            # The page drops a file of rules once it is read, but its names must go on matching.
            page_without_rules = files.shared_code_page([*self.logs, *self.lists])
            if page_without_rules and page_without_rules != self._code_page:
                rules = rules | {"encoding": str(self._code_page)}
        return rules

    def _encoding(self, rules: FormRules) -> str | None:
        """Give the encoding that the user chose, or else the code page that the files share."""
        return str(rules.get("encoding", "")) or self._code_page

    @cached_property
    def _code_page(self) -> str | None:
        return files.shared_code_page([*self.logs, *self.lists, *self.rule_files])

    def _how_to_open(self, rules: FormRules) -> tuple[str | None, str | None, Rules]:
        """Give the sheet, the encoding and the rules on reading."""
        sheet = str(rules.get("sheet", "")) or None
        return sheet, self._encoding(rules), reading_rules(rules)

    def source(self, rules: FormRules) -> Source:
        """Give the logs, opened as these rules say."""
        return self._cached_source(*self._how_to_open(rules))

    def _open_source(self, sheet: str | None, encoding: str | None, rules: Rules) -> Source:
        """Open all the logs as one source of games, held in memory. With no log, it is empty."""
        if not self.logs:
            return LogSource(Table([]))
        pairs = list(changed_as_text(rules).items())
        job = Job(
            self.logs, self._list_of_players, sheet=sheet, encoding=encoding, shared_rules=pairs
        )
        return job.source.with_league_first().in_memory()

    def first_log(self, rules: FormRules) -> Log | None:
        """Give the rows of the first log, or None if the logs cannot be opened."""
        try:
            return self._cached_log(*self._how_to_open(rules))
        except InputError:
            return None

    def _open_first_log(self, sheet: str | None, encoding: str | None, rules: Rules) -> Log:
        return Log(self._cached_source(sheet, encoding, rules), rules)

    def log_to_point_at(self, rules: FormRules) -> Log | None:
        """Give the log whose cells a message may show.

        Give None if several are open, since a row's number could then be of any of them.
        """
        return None if len(self.logs) > 1 else self.first_log(rules)

    @cached_property
    def _workbooks(self) -> dict[str, "Workbook"]:
        """Those of the logs that are workbooks and can be opened, by their paths."""
        books = {path: _workbook_at(path) for path in self.logs}
        return {path: book for path, book in books.items() if book}

    @cached_property
    def plain_logs(self) -> list[str]:
        """The logs that are no leagues."""
        leagues = [path for path, book in self._workbooks.items() if _is_league(book)]
        return [path for path in self.logs if path not in leagues]

    @property
    def is_league_alone(self) -> bool:
        """Whether the only file of games is a league."""
        return len(self.logs) == 1 and not self.plain_logs

    @property
    def main_log(self) -> str:
        """The log that the menus and the set-ups are about: the first that is no league, if any."""
        return [*self.plain_logs, *self.logs, ""][0]

    @cached_property
    def sheets(self) -> list[str]:
        """The visible sheets of the main log, if it is a workbook."""
        book = self._workbooks.get(self.main_log)
        return book.visible if book else []

    def run(self, name: str, rules: FormRules) -> Result:
        """Run a job, such as "rate", on the open files. Its messages name the page's controls."""
        return running.run(name, self.job(name, rules)).in_voice(VOICE)

    def job(self, name: str, rules: FormRules) -> Job:
        """Gather the games, list of players and rules for a job, such as "rate" or "pair".

        Refuse a job that needs to know who is present, if the user has unticked everybody.
        """
        source = self.source(rules)
        used = used_in(JOBS[name].groups)
        if "present" in used and rules.get("present") == []:  # a blank rule would mean everybody
            raise InputError("nobody is ticked", cures=[Mend("tick those who are here")])
        needs_list = JOBS[name].uses_starting_ratings or "by" in rules
        return self._job(source, self._list_of_players if needs_list else None, rules, used)

    def league_job(self, rules: FormRules) -> Job:
        """Give the inputs for writing a league, which keeps the rules of every job."""
        from elo_xl.league_format.stored_rules import STORED

        source = self.source(rules)
        games = source if self.logs or source.is_league else None
        return self._job(games, self._list_of_players, rules, used=STORED)

    def _job(
        self, source: Source | None, players: str | None, rules: FormRules, used: Collection[str]
    ) -> Job:
        """Bundle the games, the path of the list of players and the page's rules as a Job.

        A rule that belongs to a single job is kept only if its name is in `used`.
        """
        # The rules of one job are set where they act, so no other job need mention them.
        of_one_job = {name for name, rule in RULES.items() if rule.topic in OF_ONE_JOB}
        left_out = of_one_job.difference(used).union(OPTIONS)
        kept = {name: value for name, value in rules.items() if name not in left_out}
        return Job(
            source,
            players,
            shared_rules=pairs_from(kept),
            encoding=self._encoding(rules),
            progress=self._progress,
            saved_as=".html",
            allows_no_games=bool(self.lists) and not self.logs,
        )


class EditedFiles(OpenFiles):
    """Stands for the open files once they have become one league in memory."""

    def __init__(self, files: OpenFiles, league: Source, file: str) -> None:
        """`file` is the name of the open file after which downloads are named."""
        super().__init__([], files._progress)
        self.kinds = files.kinds
        self.sheets = files.sheets
        self.file = file
        self._league = league

    def _open_source(self, sheet: str | None, encoding: str | None, rules: Rules) -> Source:
        return self._league
