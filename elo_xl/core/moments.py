"""A date and time as whole seconds, which are small to keep and quick to compare."""

from datetime import datetime, timedelta

SECONDS_A_DAY = 86_400
UNDATED = 0
DAY_ZERO = datetime(1899, 12, 30)  # from which a spreadsheet counts its dates


def seconds_of(moment: datetime) -> int:
    """Give a date and time as whole seconds: `toordinal()` days, plus the time of day.

    The result is never 0, which stands for no date (UNDATED).
    """
    since_midnight = moment.hour * 3600 + moment.minute * 60 + moment.second
    return moment.toordinal() * SECONDS_A_DAY + since_midnight


def day_of(moment: int) -> int:
    """Give the day, numbered as by `date.toordinal`, of a time from `seconds_of`. 0 is no date."""
    return moment // SECONDS_A_DAY


def datetime_of(seconds: int) -> datetime:
    """Give the date and time that `seconds_of` turned into these seconds."""
    # datetime.min is day 1, not day 0.
    return datetime.min + timedelta(seconds=seconds - SECONDS_A_DAY)


def is_off_the_clock(moment: int) -> bool:
    """Say whether a time was read off a clock, as 19:03:27, since no game is fixed for it."""
    return moment % (5 * 60) != 0
