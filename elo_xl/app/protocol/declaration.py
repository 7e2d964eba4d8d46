"""What the page is built with, and shows before Python has started."""

from typing import Literal, TypedDict

FieldKind = Literal["text", "menu", "date", "ticks"]


class Field(TypedDict):
    """The control for one rule."""

    name: str
    label: str
    meaning: str
    topic: str
    kind: FieldKind
    choices: list[str]
    default: str
    needs: str  # the rule without which it does nothing, or blank
    jobs: list[str]  # those in which the rule acts
    is_stored: bool  # whether a league keeps it, so that a change in a book is an edit


class JobView(TypedDict):
    """The tab of a job that needs no special view."""

    job: str
    tab: str
    heading: str
    rules_heading: str  # blank if it has no rules of its own


class Declaration(TypedDict):
    """All that the script needs to know of the rules and the jobs."""

    fields: list[Field]
    job_views: list[JobView]
    topics: dict[str, str]  # the heading of each
    of_one_job: list[str]  # the topics that are set beside their job, and not under Rules
    usual: list[str]  # the rules that are not folded away
    roles: dict[str, str]  # the label for each rule that names a column
    sides: list[tuple[str, str]]  # the roles that come in pairs, one for each side
    starting_points: dict[str, dict[str, str]]
    beyond_plain_elo: list[str]  # the rules that Plain Elo takes away
    examples: dict[str, str]  # the text of each example, by its file's name
    most_bytes: int
    too_large: str  # the message for files beyond that
