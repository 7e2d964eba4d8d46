"""What the page asks of Python, and what it gets back.

Each kind of request has a type of its own, which its key `wants` names, and `REPLY_TYPES` gives
the type of its reply. `making/typescript.py` writes these types out for the script. The
actions on a club are in `club/actions.py`, and its views in `club/views.py`.
"""

from typing import Literal, NotRequired, TypedDict

from elo_xl.club.actions import ClubAction, Question
from elo_xl.club.edits import Edit, Misfit
from elo_xl.club.views import GamesView, PlayersView, TonightView

# The rules that the form holds, by name. The options sheet and encoding count as rules here.
FormRules = dict[str, str | list[str]]
# What a file holds. A blank is for the app to find out.
FileKind = Literal["games", "players", "rules", ""]


# The parts of requests and replies.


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
    # The words for a button that asks again with `live`, as "Keep it live, without margin".
    # They are blank if the games themselves are beyond formulas.
    live_label: str


# The requests.


class Inputs(TypedDict, total=False):
    """The open files, the form's rules and the edits. Each request brings them all."""

    files: list[InputFile]  # there are none for a new club
    rules: FormRules
    edits: list[Edit]  # the oldest first
    now: str  # the browser's local date and time, as 2026-03-31T19:45


class RatingsRequest(Inputs):
    """Asks for the leaderboard, and for all that the page's menus need to know of the files."""

    wants: Literal["ratings"]
    offered: NotRequired[list[str]]  # those of the rules that are dropped if they cannot act
    memory: NotRequired[Memory]  # an example has none


class TableRequest(Inputs):
    """Asks for the table of a job."""

    wants: Literal["table"]
    job: str


class TuningRequest(Inputs):
    """Asks for the rules that forecast the log best."""

    wants: Literal["tuning"]


class ResultFileRequest(Inputs):
    """Asks for a job's result as a file, in the format that the suffix names."""

    wants: Literal["result file"]
    job: str
    suffix: str


class LeagueRequest(Inputs):
    """Asks for a league, which is empty if no log is open."""

    wants: Literal["league"]
    league: NotRequired[LeagueWishes]


class RulesFileRequest(Inputs):
    """Asks for the rules as a file."""

    wants: Literal["rules file"]


class CalculatorRequest(TypedDict):
    """Asks for the calculator workbook."""

    wants: Literal["calculator"]


class EditRequest(Inputs):
    """Asks for the edit that does an action. Send one at a time, each with the edits before it."""

    wants: Literal["edit"]
    action: ClubAction


class TonightRequest(Inputs):
    """Asks for the club night. It needs no request for ratings before it."""

    wants: Literal["tonight"]
    # The names that are ticked, and any that was just typed. Leave it out for the usual ones.
    # Take the next list from the reply's `people`, where each is matched to its player.
    present: NotRequired[list[str]]
    # The ids of the last reply's `left_open`. Those stay there when they get a result.
    left_open: NotRequired[list[str]]


class GamesRequest(Inputs):
    """Asks for a page of the games."""

    wants: Literal["games"]
    search: NotRequired[str]  # words that must all be found, in names, dates or results
    page: NotRequired[int]  # from 0


class PlayersRequest(Inputs):
    """Asks for the players."""

    wants: Literal["players"]


class RoundFileRequest(Inputs):
    """Asks for a round of the night as a file to print or share. It follows short names."""

    wants: Literal["round file"]
    suffix: str  # .html, .xlsx or .csv
    round: NotRequired[str]  # its label; the present round if left out


class SaveRequest(Inputs):
    """Asks for the club's workbook with the edits in it.

    If the file has changed since it was opened, send its new bytes in `files`.
    """

    wants: Literal["save"]
    live: NotRequired[bool]  # go without the rules that formulas cannot follow


class DraftsRequest(Inputs):
    """Asks which of the browser's drafts belong to the open files. Its own edits do not count."""

    wants: Literal["drafts"]
    drafts: list[Draft]


DownloadRequest = (
    ResultFileRequest | LeagueRequest | RulesFileRequest | CalculatorRequest | RoundFileRequest
)
ClubRequest = (
    EditRequest | TonightRequest | GamesRequest | PlayersRequest | SaveRequest | DraftsRequest
)
AnyRequest = RatingsRequest | TableRequest | TuningRequest | DownloadRequest | ClubRequest


# The replies.


class Reply(TypedDict):
    """What every reply has."""

    warnings: list[Message]
    notices: list[Message]


class Refusal(Reply):
    """The reply to any request whose input cannot be used."""

    refusal: Message


class RatingsReply(Reply):
    """The leaderboard and the menus' data. A log that is refused keeps its menus, to mend it."""

    rules: FormRules  # as they were used
    kinds: list[FileKind]  # one for each file
    sheets: list[str]  # of the first log
    is_league: bool
    settings: dict[str, str]  # a league's own rules
    players: list[tuple[str, bool]]  # each with whether they are taken to be here
    groupings: list[str]  # the headers that the rule by could name
    reading: NotRequired[ReadingView]  # if the first log has rows
    setups: NotRequired[SetupNews]  # if the request had a memory
    club: NotRequired[ClubState]  # if a league is open or there is an edit, and it can be opened
    # It has either a refusal or the other two.
    refusal: NotRequired[Message]
    title: NotRequired[str]
    table: NotRequired[TableView]


class TableReply(Reply):
    """A job's table, and the remarks that go under it."""

    table: TableView
    remarks: list[str]


class TuningReply(Reply):
    """The rules that would forecast better, and the remarks that say by how much."""

    advice: dict[str, str]
    remarks: list[str]


class DownloadReply(Reply):
    """A file that was asked for."""

    download: Download
    values: NotRequired[ValuesNotice]  # of a league, to be shown before it is downloaded


class ClubReply(Reply):
    """What every reply about the club has. With plain logs, it is the league that they make."""

    club: ClubState


class EditReply(ClubReply):
    """Either an edit to add to the list, or a question. With neither, there was nothing to change.

    `club` already counts the new edit. An action that cannot be done gets a Refusal instead.
    """

    edit: NotRequired[Edit]
    question: NotRequired[Question]


class TonightReply(ClubReply):
    """The club night."""

    tonight: TonightView


class GamesReply(ClubReply):
    """A page of the games. A book with bad rows has one too."""

    games: GamesView


class PlayersReply(ClubReply):
    """The players."""

    members: PlayersView


class SaveReply(ClubReply):
    """The club's workbook. Misfits are not in it.

    Once it is written, open it in place of all the files, with `rules` as the form's, and drop the
    edits in `saved`. The book knows those, so one that is sent again does no harm.
    """

    download: Download  # under a dated name, as "Club 2026-03-31.xlsx"
    name: str  # the open league's own if it may be replaced, or else one to suggest for a new file
    replaces: str  # the name of the open file that it may be written over, or blank if none may
    losses: list[str]  # sentences on what the open file has and this lacks. It is then a copy
    values: NotRequired[ValuesNotice]  # to be shown before the file is written
    saved: list[str]  # the ids of the edits that it holds
    rules: FormRules  # those of the form that still act, such as as of


class DraftsReply(Reply):
    """The drafts that belong to the open files, in the order of the request."""

    drafts: list[DraftFit]


REPLY_TYPES: dict[type, type] = {
    RatingsRequest: RatingsReply,
    TableRequest: TableReply,
    TuningRequest: TuningReply,
    ResultFileRequest: DownloadReply,
    LeagueRequest: DownloadReply,
    RulesFileRequest: DownloadReply,
    CalculatorRequest: DownloadReply,
    EditRequest: EditReply,
    TonightRequest: TonightReply,
    GamesRequest: GamesReply,
    PlayersRequest: PlayersReply,
    RoundFileRequest: DownloadReply,
    SaveRequest: SaveReply,
    DraftsRequest: DraftsReply,
}


# What the page is built with, and shows before Python has started.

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
