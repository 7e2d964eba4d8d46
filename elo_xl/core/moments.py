"""A date and time as whole seconds, which are small to keep and quick to compare."""

from datetime import datetime, timedelta

SECONDS_A_DAY = 86_400
UNDATED = 0
DAY_ZERO = datetime(1899, 12, 30)  # from which a spreadsheet counts its dates


def seconds_of(moment: datetime) -> int:
    """Count seconds so that whole days are the calendar's ordinals. No date comes to UNDATED."""
    since_midnight = moment.hour * 3600 + moment.minute * 60 + moment.second
    return moment.toordinal() * SECONDS_A_DAY + since_midnight


def day_of(moment: int) -> int:
    """Give the ordinal of a moment's day, or 0 for UNDATED."""
    return moment // SECONDS_A_DAY


def datetime_of(seconds: int) -> datetime:
    """Give the date and time that `seconds_of` turned into these seconds."""
    return datetime.min + timedelta(seconds=seconds - SECONDS_A_DAY)
