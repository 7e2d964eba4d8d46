"""The parts of requests and replies."""

from typing import Literal, NotRequired, TypedDict

from elo_xl.club.edits import Edit, Misfit

# The rules that the form holds, by name. The options sheet and encoding count as rules here.
FormRules = dict[str, str | list[str]]
# What a file holds. A blank is for the app to find out.
FileKind = Literal["games", "players", "rules", ""]


class InputFile(TypedDict):
    """A file that the user has opened."""

    name: str
    data: bytes
    kind: NotRequired[FileKind]


class LogTraits(TypedDict):
    """What is needed to know a log again. It holds no game."""

    columns: list[tuple[int, str]]  # the position and header of each that was read
    players: list[str]
    checksums: list[int]  # of a few runs of rows
    run_length: int
    sheets: list[str]
    file: str


class Setup(TypedDict):
    """A log's rules under a name, as the browser stores them. Old ones must still open."""

    id: str
    name: str
    rules: FormRules
    log: LogTraits
    had_list: bool  # whether a list of players came with the log


class SetupUse(TypedDict):
    """Where the page stands with the set-ups. A reply gives the one for the next request."""

    # find: apply one that clearly fits. offer: only list the likely ones. keep: go on as before.
    # take: apply the one of this id. adopt: give this log and its rules to the one it borrowed.
    wish: Literal["find", "offer", "keep", "take", "adopt"]
    id: str  # of the one in use, or blank
    rules: FormRules  # as last applied or stored, to tell what the user has changed since
    made_from: str  # the id of the borrowed one whose change started the one in use, or blank
    likely: list[str]  # the ids to offer, the likeliest first


class Memory(TypedDict):
    """The browser's set-ups, and which is in use."""

    setups: list[Setup]  # the latest first
    use: SetupUse
    new_id: str  # for a set-up that this request may start


class SetupNews(TypedDict):
    """What became of the set-ups in a request, and what the browser is to store or remove."""

    use: SetupUse
    is_own: bool  # whether the one in use was made for this very log
    store: NotRequired[Setup]
    forget: NotRequired[str]


class LeagueWishes(TypedDict, total=False):
    """The options beside the buttons that download a league."""

    capacity: str
    doubles: bool
    new_season: bool
    regression: str
    live: bool  # to go without the rules that formulas cannot follow


class Control(TypedDict):
    """A rule that would end a problem. A blank value is for the user to give."""

    rule: str
    value: str


class Message(TypedDict):
    """A problem in the app's words, with the cells that it is about and the controls to end it."""

    text: str
    rows: list[tuple[int, list[str]]]  # the first few, each with its number and its cells
    columns: list[int]
    controls: list[Control]
    # The menus of How it was read that would end it, to be shown beside it.
    column_menus: NotRequired[list[int]]
    word_menus: NotRequired[list[str]]
    lacks_games: NotRequired[bool]  # nothing is wrong, but the games that it needs are not there


class ColumnView(TypedDict):
    """A column of the log, with its first cells."""

    name: str  # as a rule would name it
    header: str
    cells: list[str]
    role: str  # the rule that names it, or would


class WordView(TypedDict):
    """A word that the log uses for a result or a status, with the meanings that it may be given."""

    word: str
    meaning: str  # blank where it is not known
    count: int
    choices: list[str]


class ReadingView(TypedDict):
    """How the log was read, or would be."""

    columns: list[ColumnView]
    roles: dict[str, list[str]]  # the names of the columns in each role
    words: list[WordView]
    is_fixed: bool  # as in a league, whose Settings name its columns


class TableView(TypedDict):
    """The top of a table, as text."""

    titles: list[str]
    are_text: list[bool]
    rows: list[list[str]]
    total: int  # the rows of the whole table
    about: str


class Download(TypedDict):
    """A file for the browser to save."""

    name: str
    data: bytes


class ClubState(TypedDict):
    """How things stand with the club, after the request's edits."""

    name: str  # blank if it has none
    # Whether a league is open or there is an edit. A change of a rule whose field `is_stored` is
    # then the action "set rules", and the form's own `rules` are sent on unchanged.
    has_book: bool
    is_new: bool  # whether none of the open files is a league, so that Save makes its first book
    settings: dict[str, str]  # the stored rules that are set, with title, for the form to show
    misfits: list[Misfit]
    already_there: list[str]  # the ids of the edits that the file already has. They can be dropped
    unsaved: int  # how many edits are neither of those
    # Whether an open league gains from other files or from the form's rules, so that Save has
    # something to write even with no edit.
    has_gains: bool
    not_followed: list[str]  # why the book's tables are values, as "teams". Empty if it is live
    # Stands for the open files, without the edits. Store it with them, for the request "drafts".
    # It is blank if no file is open, as in a new club, whose edits need none.
    mark: str


class Draft(TypedDict):
    """Edits that the browser has kept, with the mark of the book for which they were made."""

    id: str  # the script's own
    mark: str
    edits: list[Edit]


class DraftFit(TypedDict):
    """A draft that belongs to the open files."""

    id: str
    unsaved: int  # how many of its edits would change the book. With no misfit either, drop it
    misfits: int


class ValuesNotice(TypedDict):
    """Why a book that was live, or is new, would be saved with its tables as values."""

    text: str
    # The words for a button that asks again with `live`, and says what is then given up.
    # They are blank if the games themselves are beyond formulas.
    live_label: str
