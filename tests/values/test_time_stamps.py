"""The quick reading of time stamps gives what the general reading of dates gives."""

import random
from datetime import datetime, timedelta
from functools import partial

import pytest

import elo_xl
from elo_xl.core.problems import or_none_if_refused
from elo_xl.logs.scan import dates
from elo_xl.values.times.dates import DateColumn
from elo_xl.values.times.stamps import StampReader

# As for strftime, with a zone, a fraction of a second, and numbers with no leading zero.
USUAL_FORMS = [
    "%Y-%m-%d %H:%M:%S",
    "%Y-%m-%dT%H:%M",
    "%Y-%m-%dT%H:%M:%S{fraction}",
    "%Y-%m-%dT%H:%M:%S{fraction}{offset}",
    "%Y-%m-%d %H:%M:%S{fraction} {zone}",
    "{month}/{day}/%Y {hour}:%M:%S",
    "%d.%m.%y %H:%M",
    "%Y/%m/%d %I:%M:%S %p {zone}",
    "%d/%m/%Y, %I:%M%p",
    "{day} %B %Y %H:%M:%S{offset}",
    "{unix}{fraction}",
    "{unix}042",
]
OFFSETS = ["Z", "+00:00", "+02:00", "-0530", "+14", "-03:00"]
ZONES = ["UTC", "EST", "GMT+1", "GMT+5:30", "XYZT", "+0200"]
FRACTIONS = ["", ".5", ".123", ".999", ".123456", ".999999", ".9999996", ".123456789"]
ODD_CELLS = [
    *["", " ", "?", "TBD", "#N/A", "soon", "Date", "45000.5", "20240301", "2024-03-01", "1/2/2024"],
    *["2024-02-30 10:00:00", "2024-03-01 24:00:00", "2024-03-01 23:59:60", "2024-03-01 10:60"],
    *[" 2024-03-01 10:00:00", "2024-03-01 10:00:00\n2024-03-01 11:00:00", "２024-03-01 10:00:00"],
    *["2024-03-01 10:00:00,5", "2024-03-01T10:00:00+24:00", "2024-03-01T10:00:00+01:30:15"],
    *["0001-01-01T00:10:00+02:00", "9999-12-31T23:10:00-02:00", "0000-01-01 10:00:00"],
    *["1/1/0001 1:10 UTC+2", "12/31/9999 21:10:00 UTC-2", "12/31/9999 22:10:00 UTC-2"],
    *["13/1/2024 10:00", "1/13/2024 10:00", "13/13/2024 10:00", "1/2/2024 25:00", "March 1 10:00"],
    *["1/2/2024 7:30-9", "1/2/2024 13:30 PM", "1/2/2024 12:30 am", "1/2/2024 10:5", "10:30"],
    *["0000000001", "0999999999", "9999999999.999999", "099999999999", "9999999999999"],
]


def stamps(generator, form, count):
    """Give rising stamps, in one zone or in several."""
    start = generator.choice([datetime(1999, 12, 31), datetime(2024, 2, 28), datetime(2025, 3, 4)])
    zones = generator.choice([1, 1, 3])
    offsets = generator.sample(OFFSETS, zones)
    names = generator.sample(ZONES, zones)
    fractions = generator.sample(FRACTIONS, 2)
    longest_step = generator.choice([100, 3_000])
    moment = start
    for _ in range(count):
        moment += timedelta(seconds=generator.randrange(longest_step))
        yield moment.strftime(form).format(
            day=moment.day,
            month=moment.month,
            hour=moment.hour,
            unix=(moment - datetime(1970, 1, 1)) // timedelta(seconds=1),
            fraction=generator.choice(fractions),
            offset=generator.choice(offsets),
            zone=generator.choice(names),
        )


def mistyped(generator, cell):
    """Replace or drop one character."""
    at = generator.randrange(len(cell))
    return cell[:at] + generator.choice(["", *"0123456789 :-+./TZx"]) + cell[at + 1 :]


def with_odd_cells(generator, cells):
    cells = list(cells)
    for at in generator.sample(range(len(cells)), generator.choice([0, 1, 1, 5])):
        cells[at] = generator.choice([generator.choice(ODD_CELLS), mistyped(generator, cells[at])])
    return cells


def general_reader(column, if_unsure):
    def read(day, clock=""):
        return column.read(day, if_unsure, clock)

    return partial(or_none_if_refused, read)


def assert_readings_agree(rows, date_format=None, if_unsure="dmy"):
    """Compare the moments of rows of one or two cells, and all that their column shows."""
    general = DateColumn(date_format)
    read_generally = general_reader(general, if_unsure)
    expected = [read_generally(*row) for row in rows]
    quick = DateColumn(date_format)
    reader = StampReader(quick, if_unsure, general_reader(quick, if_unsure))
    if len(rows[0]) == 1:
        assert reader.read([cell for [cell] in rows]) == expected
    else:
        assert reader.read_days_and_times(rows) == expected
    assert vars(quick) == vars(general)


@pytest.mark.parametrize("form", USUAL_FORMS)
def test_the_quick_and_the_general_reading_agree(form):
    generator = random.Random(form)
    for _ in range(60):
        cells = with_odd_cells(generator, stamps(generator, form, 20))
        date_format = generator.choice([None, None, "dmy", "mdy"])
        if_unsure = generator.choice(["dmy", "mdy"])
        assert_readings_agree([(cell,) for cell in cells], date_format, if_unsure)


@pytest.mark.parametrize("form", USUAL_FORMS)
def test_they_agree_on_every_odd_cell_among_stamps(form):
    before, after = stamps(random.Random(form), form, 2)
    for cell in ODD_CELLS:
        assert_readings_agree([(before,), (cell,), (after,)])


@pytest.mark.parametrize("form", ["%H:%M", "{hour}:%M:%S{fraction}", "%I:%M %p {zone}"])
def test_they_agree_where_the_time_has_its_own_column(form):
    generator = random.Random(form)
    for _ in range(60):
        day_form = generator.choice(["%Y-%m-%d", "%d/%m/%Y", "%Y-%m-%dT%H:%M{offset}"])
        days = with_odd_cells(generator, stamps(generator, day_form, 20))
        times = with_odd_cells(generator, stamps(generator, form, 20))
        assert_readings_agree(list(zip(days, times, strict=True)))


@pytest.mark.parametrize("form", USUAL_FORMS)
def test_usual_stamps_need_no_general_reading_of_their_own(form):
    cells = list(stamps(random.Random(1), form.replace("{fraction}", ".123"), 50))
    reader = StampReader(DateColumn(), "dmy", lambda cell: pytest.fail(cell))
    assert all(reader.read(cells))


def result_or_refusal(log, rules):
    try:
        result = elo_xl.rate(log, **rules)
    except elo_xl.InputError as refusal:
        return refusal.problem
    return list(result.history), result.problems


@pytest.mark.parametrize("rules", [{}, {"bad_rows": "skip"}, {"order": "file"}])
@pytest.mark.parametrize("form", USUAL_FORMS[::2] + USUAL_FORMS[3:6:2])
def test_a_log_has_the_same_result_or_refusal_either_way(form, rules, monkeypatch):
    generator = random.Random(f"{form} {rules}")
    log = [["Date", "Player", "Opponent", "Result"]]
    for cell in with_odd_cells(generator, stamps(generator, form, 1_300)):
        sides = generator.sample(["Ann", "Ben", "Cy", "Dee"], 2)
        log.append([cell, *sides, generator.choice("WDL")])
    monkeypatch.setattr(dates, "MOST_REMEMBERED", 500)  # so the second batch is not remembered
    quickly = result_or_refusal(log, rules)
    monkeypatch.setattr(dates._Moments, "_are_stamps", lambda *_: False)
    assert quickly == result_or_refusal(log, rules)


@pytest.mark.parametrize("form", ["{month}/{day}/%Y %H:%M", "{day}/{month}/%Y %H:%M"])
def test_a_date_far_down_settles_the_format_of_the_rows_above_and_below(form):
    moments = [datetime(2024, 3, 1) + timedelta(minutes=15 * game) for game in range(3_500)]
    log = [["Date", "Player", "Opponent", "Result"]]
    for moment in moments:
        cell = moment.strftime(form).format(day=moment.day, month=moment.month)
        log.append([cell, "Ann", "Ben", "W"])
    assert [game.date for game in elo_xl.rate(log).history] == moments
