"""Reading a league's games exactly as its formulas do, so that both give the same ratings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import table_of
from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import Rules
from elo_xl.league_format import stored_rules, teams
from elo_xl.league_format.book import LeagueBook
from elo_xl.league_format.columns import kinds, numbers
from elo_xl.league_format.columns import roles as league_columns
from elo_xl.league_format.players import lost_header
from elo_xl.league_format.rows import GameCells
from elo_xl.logs import Context, FixedColumns, Reading, read_fixed_log
from elo_xl.values import results
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.non_names import ANY_BYE
from elo_xl.values.team_cells import members_in

_RULES_OF_LOGS = (
    "team separator",
    "side separator",
    "header row",
    "ignore columns",
    "grid columns",
    "results",
    "best score",
)


def games_in(league: LeagueBook, rules: Rules, context: Context) -> Reading:
    """Read the games on a league's Games sheet as its formulas do, with any warnings.

    Only the league's own columns count, and only the results that its sheet knows. Refuse rules
    that would have it read in another way.
    """
    stored = [
        name for name in league.rules.changed() if rules.value(name) == league.rules.value(name)
    ]
    context = replace(context, stored_rules=stored)
    rules = _without_column_rules(league, rules)
    rules = stored_rules.without(rules, [name for name in stored if _is_idle(name, league)])
    _refuse_rules_that_cannot_act(rules, league)
    _refuse_split_names(league)
    rules = replace(rules, team_separator=league.kinds.team_separator or None)
    rows = league.games.rows
    table = replace(table_of(rows, len(rows)), first_row=league.first_row)
    fixed = _with_numbers(_fixed_columns(league), league, rules)
    about_teams = {name: teams.problem_of(name, league) for name in teams.taken_for_names(league)}
    if league.kinds.team_separator:
        context = replace(context, refused_names=about_teams)
    reading = read_fixed_log(table, fixed, rules, context)
    problems = [
        *_about_columns(league),
        *reading.problems,
        *_misspelt_byes(reading.games.roster.names),
        *(about_teams[name] for name in reading.games.roster.names if name in about_teams),
    ]
    return replace(reading, problems=problems)


def _without_column_rules(league: LeagueBook, rules: Rules) -> Rules:
    """Give the rules without those that name columns, which acted when the league was opened.

    Refuse one that names a column for which the league's Settings has no row.
    """
    named = {role for role, title in rules.columns.items() if title.lower() != league_columns.NONE}
    named.discard("cluster")  # any of the organiser's own columns can be that
    if named and not league.traits.names_columns:
        raise InputError("a league workbook's columns are fixed, so they cannot be named")
    unknown = named - {*league_columns.roles(league.seats), *kinds.FACT_HEADERS}
    if unknown:
        raise InputError(
            "a league workbook's columns are those on Settings, which has no "
            f"{min(unknown)} column, so they cannot be named"
        )
    return rules.with_values({f"{role} column": None for role in named})


def _is_idle(name: str, league: LeagueBook) -> bool:
    """Say whether the reader has no use for a rule that the league keeps, or none so far."""
    rules = league.rules
    header, *rows = league.games.rows
    match name:
        case "best score":  # the league's form of scores follows that
            return True
        case "season regression":
            return "season" not in league.fact_columns
        case "period" if rules.period == "column":
            return "period" not in league.fact_columns
        case "period":
            return not any(text_of(row[league.columns["date"]]).strip() for row in rows)
        case "cluster column":
            titles = [text_of(cell) for cell in header]
            return not HeadedColumns(titles).find(rules.value(name))
    return False


def _refuse_split_names(league: LeagueBook) -> None:
    """Refuse a league in which the team separator would split a listed player's name on Games."""
    separator = league.kinds.team_separator
    if not separator:
        return
    columns = [*league.seat_columns, *league.side_columns]
    for listed in league.players.rows[1:]:
        name = names.tidy(text_of(listed[0]))
        if members_in(name, separator) == members_in(name, None):
            continue
        for number, row in enumerate(league.games.rows, league.first_row):
            if any(names.key(name) in names.key(text_of(row[column])) for column in columns):
                cause = f"the player {quoted(name)} has the team separator {separator} in the name"
                cures = [Mend("spell it without"), Mend("use another separator, also on Settings")]
                raise InputError(cause, cures=cures).at(f"row {number}")


def _refuse_rules_that_cannot_act(rules: Rules, league: LeagueBook) -> None:
    """Refuse rules on how to read a log, and those that need a column which the league lacks."""
    rules.refuse(_RULES_OF_LOGS, "cannot act on a league, whose Settings say how it is read")
    if "season" not in league.fact_columns:
        why = "needs a season column, and the league has none"
        rules.refuse(["season regression"], why, or_else=[SetRule("season column")])
    if rules.period == "column" and "period" not in league.fact_columns:
        why = "needs a period column, and the league has none"
        rules.refuse(["period"], why, or_else=[SetRule("period column")])


def _fixed_columns(league: LeagueBook) -> FixedColumns:
    """Tell the reader of logs where Games has its date and its names, and how to read a result."""
    columns = league.columns
    cells = GameCells(league)
    header = [text_of(cell) for cell in league.games.rows[0]]
    score_roles = [role for role in ("score", "opponent score") if role in columns]
    score_headers = [quoted(header[columns[role]]) for role in score_roles]
    fixed = FixedColumns(
        date=columns["date"],
        seats=league.seat_columns,
        further_sides=league.side_columns,
        facts=league.fact_columns,
        winner_first=league.winner_first,
        result_in=cells.result_in,
        read_result=cells.read_result,
        read_places=cells.read_places,
        result_header=header[columns["score"]] if "score" in columns else "",
        result_label=" and ".join(score_headers) or "first wins",
        may_hold_points=True,
        passes_over_headers=league.traits.skips_pasted_headers,
    )
    if league.traits.scores_are_words:
        score_in = itemgetter(columns["score"])
        return replace(
            fixed, result_in=score_in, read_result=results.by_word, may_hold_points=False
        )
    return fixed


def _with_numbers(fixed: FixedColumns, league: LeagueBook, rules: Rules) -> FixedColumns:
    """Tell the reader of logs what the league's column of numbers says of its rows.

    Whoever asks for the order of the file, against the league's own rule, gets that of the rows.
    """
    goes_by_rows = rules.order in ("file", "reverse") and rules.order != league.rules.order
    return replace(
        fixed,
        numbers=league.number_column,
        turns={} if goes_by_rows else league.numbering.turns,
        undated_rows=league.numbering.undated,
    )


def _about_columns(league: LeagueBook) -> Iterator[Problem]:
    """Warn of headers that Players has lost, and of columns on Games that only seem to count."""
    for title in league.lost_headers:
        yield Problem(Code.LEAGUE_PART, lost_header(title))
    yield from league.copy_warnings
    yield from numbers.about_unreadable(league.numbering, league.number_header)
    unread = league.unread_column if league.traits.names_columns else ""
    if unread:
        yield league_columns.problem_of_unread_column(unread, league.seats)


def _misspelt_byes(players: Sequence[str]) -> Iterator[Problem]:
    """Warn of each name that would be a bye in a log, and is a player to the sheet."""
    for name in players:
        if ANY_BYE.fullmatch(plain(name)):
            cause = f"A league rates {quoted(name)} as a player."
            cure = Mend("type just BYE on Games", when="for a bye")
            yield Problem(Code.NO_PLAYER, cause, cures=[cure])
