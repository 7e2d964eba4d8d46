"""A result as a workbook of plain values: a sheet a table, unless its job has a finer one."""

from functools import singledispatch
from typing import BinaryIO

from elo_xl.jobs.fit import FitResult
from elo_xl.jobs.pair import PairResult
from elo_xl.jobs.rate import RateResult
from elo_xl.jobs.result import Result
from elo_xl.jobs.simulate import SimulateResult
from elo_xl.jobs.tune import TuneResult
from elo_xl.output.reports.outlook import outlook_report
from elo_xl.output.reports.pairings import pairing_report
from elo_xl.output.reports.plain import plain_report
from elo_xl.output.reports.ratings import fit_report, rating_report
from elo_xl.output.reports.tuning import tuning_report
from elo_xl.xlsx.save import save

_report = singledispatch(plain_report)
_report.register(RateResult, rating_report)
_report.register(FitResult, fit_report)
_report.register(SimulateResult, outlook_report)
_report.register(TuneResult, tuning_report)
_report.register(PairResult, pairing_report)


def write_report(result: Result, stream: BinaryIO) -> None:
    save(_report(result), stream)
