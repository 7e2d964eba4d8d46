"""Choices that may be wrong. Stating one confirms it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from math import inf, isclose
from statistics import median

from elo_xl.cells.vocabulary import cells, is_foreign, plain, side_marks
from elo_xl.core.model import LOSS, WIN
from elo_xl.core.numbers import general, number_from_text
from elo_xl.core.problems import Code, Problem, listed_rows, quoted
from elo_xl.core.rules.rule import named
from elo_xl.logs.checks.case import Case, setting, warning
from elo_xl.logs.guess.header_row import filled_cells
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.logs.layout.shape import Basis
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column, for_a_rule, is_number, is_result, listed
from elo_xl.values.header import BY_CUSTOM, is_name
from elo_xl.values.non_names import TOTAL
from elo_xl.values.results import WORDS, stated_meanings, stated_words
from elo_xl.values.score_lines import as_seconds, points_in

_ENOUGH_GAMES = 10  # for a name to turn up on both sides, and for each side to win one
_BY_CHANCE = 1 / 1_000  # of a run of one result, at the end of a sound log
_LEAST_K, _USUAL_KS = 10, 3  # a log has few values of K, and few that are odd
_MARKS = {w for pair in BY_CUSTOM for s in pair for w in side_marks(s) if w[1:] or w == s[0]}
_MARKS |= cells("yes", "no", "true", "false", "neutral")
_IF_ANOTHER_SHAPE = (
    f" If one has the winners, set {named('winner column')} and {named('loser column')}; if each "
    f"player has a row, {named('game column')} and {named('place column')}."
)


def _guess(case: Case, columns: Sequence[Column], text: str) -> Problem:
    stated = case.shape.stated().items()
    cure = {rule: for_a_rule(of) for rule, of in stated if {*of} & {*columns}}
    text += f" If it was read rightly, {setting(cure)}."
    return warning(Code.GUESS, columns, text, cure)


def from_contents(case: Case) -> Iterator[Problem]:
    shape = case.shape
    if isinstance(shape, Grid) and shape.is_guessed:
        text = f"It is a guess that {listed(shape.marks, ', ')} are players, and hold their points."
        text += f" If the fewest win, set {named('best score')} to lowest."
        yield _guess(case, shape.marks, text)
    if not isinstance(shape, TwoSides):
        return
    if shape.sides_basis is not Basis.STATED and (text := _doubt_about_sides(case, shape)):
        if shape.result_basis is Basis.CONTENTS:  # so the whole shape may be another
            text += _IF_ANOTHER_SHAPE
        yield _guess(case, shape.seats, text)
    main = shape.evidence[0]
    if shape.result_basis is Basis.CONTENTS and main.role == "winner":
        text = f"It is a guess that {main.word} names the winner."
        text += f" If it names the loser, set {named('loser column')} to it."
        yield _guess(case, main.columns[:1], text)
    elif shape.result_basis is Basis.CONTENTS and case.sample.has_header:
        text = f"No header names a result, so it is a guess that the first side has the {main}."
        yield _guess(case, main.columns, text)


def _doubt_about_sides(case: Case, shape: TwoSides) -> str:
    one, other = shape.seats[:2]
    apart = one.keys.isdisjoint(other.keys)
    marked = [column for column in (one, other) if column.keys <= _MARKS]
    if apart and len(marked) == 1 and len(marked[0].keys) > 1:
        return (
            f"{marked[0]} holds values such as {quoted(marked[0].values[0])}, which were rated as "
            "players but do not look like names. Add a column with the player's name."
        )
    is_unsure = apart and len(one.values) >= _ENOUGH_GAMES
    is_known = is_name(one.words + other.words) and (not apart or one.words == other.words)
    is_unsure = not is_known if case.sample.has_header else is_unsure
    text = f"That {one} and {other} hold the players is a guess from their contents"
    is_guess = shape.sides_basis is Basis.CONTENTS and is_unsure
    return f"{text}{', and no name is in both' * apart}." if is_guess else ""


def whose_result(case: Case) -> Iterator[Problem]:
    shape = case.two_sides
    if not shape or shape.winner_first:
        return
    (own, other), main = shape.seats[:2], shape.evidence[0]
    is_turned = shape.markers in BY_CUSTOM and own.index > other.index
    word = main.word if main.role == "result" else None
    is_bare = word and (word.mostly(is_result) or (word.is_yes_or_no and not word.words[1:]))
    if is_turned and is_bare and shape.sides_basis is not Basis.STATED:
        text = f"{main.word} was read as the result of {own}, although {other} stands first."
        yield _guess(case, shape.seats, f"{text} If it is the other's, name the two the other way.")


def which_result(case: Case) -> Iterator[Problem]:
    shape = case.two_sides
    if not shape or shape.winner_first or shape.result_basis is Basis.STATED:
        return
    (own, other), main = shape.seats[:2], shape.evidence[0]
    if _one_side_always_won(case) and not _may_list_winners_first(case, shape):
        words = f" If its words mean something else, set {named('results')}." * bool(main.word)
        yield _guess(case, main.columns, f"The same side won every game by the {main}.{words}")
    sides = {word for pair in BY_CUSTOM for word in pair} - {*own.words, *other.words}
    points = main.stated["score column"][0] if main.role == "points" else None
    if points and shape.markers not in BY_CUSTOM and sides.intersection(points.words):
        text = f"{points} was taken for the points of {own}, whichever side that took."
        yield _guess(case, main.columns, f"{text} If it is not, give each side's own a column.")


def _one_side_always_won(case: Case) -> bool:
    scores = case.games.score
    if len(scores) < _ENOUGH_GAMES or scores[0] not in (WIN, LOSS):
        return False
    return scores.count(scores[0]) == len(scores)


def _may_list_winners_first(case: Case, shape: TwoSides) -> bool:
    """Tell whether the log's keeper may simply write down the winner before the loser."""
    # Who is at home, or has White, is settled before the game.
    if case.games.score[0] != WIN or shape.markers in BY_CUSTOM:
        return False
    main = shape.evidence[0]
    if main.role == "winner":
        return True
    # A score such as 6-3 is often the winner's, whom a column that was not used may name.
    seats = [seat.plain for seat in shape.seats]
    for column in case.unused:
        if column.mostly_repeats(*shape.seats) and column.plain not in seats:
            return False
    if main.has_points:
        return True
    # Beside a word for a win, a blank or another word may well stand for a loss.
    return main.word is not None and len(set(main.word.plain)) == 1


def unfilled_results(case: Case) -> Iterator[Problem]:
    """The last games all end as an unfilled row does, and are too many for chance."""
    shape, games = case.two_sides, case.games
    if not shape or shape.result_basis is Basis.STATED or not games:
        return
    latest = range(len(games))
    if case.rules.order != "reverse" and games[0].moment <= games[-1].moment:
        latest = latest[::-1]
    run = [*takewhile(lambda at: games.score[at] == case.unfilled, latest)]
    if not run[1:]:
        return
    alike, rest = games.score.count(case.unfilled) - len(run), len(games) - len(run)
    if rest and ((alike + 1) / (rest + 2)) ** len(run) < _BY_CHANCE:
        rows = sorted(games.row[at] for at in run)
        text = f"The last games, in {listed_rows(rows)}, were rated, but their results may only be "
        text += "unfilled: still 0, or not ticked. If they are to come, clear those cells."
        yield replace(_guess(case, shape.evidence[0].columns, text), rows=rows)


def unsure_words(case: Case) -> Iterator[Problem]:
    column = case.shape.word_column
    if column and (word := _unsure_word(case, column)):
        meant, word = case.layout.meaning_of(word), word.upper()
        text = (
            f'{quoted(word)} in {column} was read as "{meant}", which is a guess. To settle it, '
            f'add "{word}=win", "{word}=draw" or "{word}=loss" to {named("results")}, and likewise '
            'for the other words and for "blank", with ; between them.'
        )
        yield warning(Code.DOUBTFUL_RESULT, [column], text, {"results": ""})


def _unsure_word(case: Case, column: Column) -> str:
    """Where no other word explains it, x may be a tick, + a win, D a défaite and 1 a draw."""
    typed = {*column.plain} - {""}
    rest = typed - stated_meanings(case.rules).keys()
    own = (word for word, said in stated_words(case.rules).items() if not said.unrated)
    has_own_code = any(len(word) == 1 and word in typed - WORDS.keys() for word in own)
    titles = (word for each in case.shape.columns for word in plain(each.header).split())
    is_open = {
        "x": column.is_ticks
        and "1" not in typed
        and (column.keys != {"x"} or case.layout.meaning_of("x") == "draw"),
        "+": typed <= {*"+=-"},
        **dict.fromkeys("dv", len(rest) == 1 and (has_own_code or any(map(is_foreign, titles)))),
        **dict.fromkeys("10", has_own_code and rest <= {"0", "1"}),
    }
    return next((word for word in is_open if word in rest and is_open[word]), "")


def counts_of_wins(case: Case) -> Iterator[Problem]:
    wins = case.two_sides and case.two_sides.wins
    is_open = case.rules.scoring == "result" and not case.sample.is_stated("score")
    if wins and is_open and any(each and sum(each.points or ()) > 1 for each in wins.outcomes):
        match = setting({rule: for_a_rule(of) for rule, of in wins.stated.items()})
        text = (
            f"{wins.label} look like counts of wins, but each row was rated as one game. To "
            f"rate every win, set {named('scoring')} to each; if a row is one match, {match}."
        )
        yield warning(Code.UNUSED_COUNT, wins.columns, text, {"scoring": "each"})


def whether_most_win(case: Case) -> Iterator[Problem]:
    if not case.shape.has_points or case.rules.best_score:
        return
    told = case.shape.told_by
    many = [sorted(-place for place in game.places) for game in case.first_games if game.others]
    are_places = many[1:] and all(points == [*range(1, len(points) + 1)] for points in many)
    if are_places or any(map(_is_better_low, told)):
        text = f"The most in {listed(told, ', ')} was taken for the best. If the fewest win, as "
        text += f"with places or times, set {named('best score')} to lowest; if not, to highest."
        yield warning(Code.GUESS, told, text, {"best score": ""})


def _is_better_low(column: Column) -> bool:
    return column.is_numbers and (column.has("fewest win", "place") or column.heads_a_time)


def whether_k(case: Case) -> Iterator[Problem]:
    k = case.layout.facts.get("k")
    if not k or k.words != ("k",) or case.sample.is_stated("k"):
        return
    values = {value for value in map(number_from_text, k.keys) if value is not None}
    odd = [value for value in values if value % 2 and value % 5]
    if len(values) > _USUAL_KS and (median(values) < _LEAST_K or len(odd) >= _USUAL_KS):
        text = f"{k} was used as each game's K factor, but looks like a count, such as kills."
        text += f" Set {named('k column')} to none if it is one, or else to {k}."
        yield warning(Code.GUESS, [k], text, {"k column": "none"})


def codes_for_blanks(case: Case) -> Iterator[Problem]:
    """Warn of each number in a grid that may stand for a player who was absent."""
    if not isinstance(case.shape, Grid):
        return
    for code in case.shape.possible_codes(case.rules, case.sample.numbers, case.games.row):
        cure = case.with_meaning(code, "skip")
        text = (
            f"Those with {code} were rated as having played. If they did not, {setting(cure)}; "
            f'if they did, write "{code}=played" there.'
        )
        yield warning(Code.GUESS, case.shape.marks, text, cure)


def whose_advantage(case: Case) -> Iterator[Problem]:
    if (
        case.two_sides
        and case.two_sides.markers == ("away", "home")
        and case.rules.home_advantage > 0
    ):
        away, home = case.seats[:2]
        cure = {"home advantage": general(-case.rules.home_advantage)}
        text = f"The home advantage went to the first side, {away}. To give it to {home}, "
        yield warning(Code.UNUSED_VENUE, [away, home], f"{text}{setting(cure)}.", cure)


def rows_above(case: Case) -> Iterator[Problem]:
    """A sort can leave games above the header."""
    layout = case.layout
    rows = [
        number
        for number, row in enumerate(layout.above, layout.first_row)
        if filled_cells(row) > (1 if case.names.intersection(map(plain, row)) else 2)
    ]
    if rows and layout.titles and not case.rules.header_row:
        cure = {"header row": str(layout.header_row)}
        text = f"Above the header, and not read: {listed_rows(rows)}."
        text += f" If they are games, move them below it; if not, {setting(cure)}."
        yield Problem(Code.STRAY_ROWS, text, rows, old_cure=cure)


def _sums(columns: Sequence[Column]) -> list[int]:
    """The positions of rows that add up all those above them."""
    points = [[points_in(as_seconds(cell)) or 0 for cell in column.cells] for column in columns]
    scored = (at for at in range(2, len(points[0])) if any(each[at] for each in points))
    return [at for at in scored if all(isclose(sum(each[:at]), each[at]) for each in points)]


def rows_below(case: Case) -> Iterator[Problem]:
    """In a grid, a row of sums or of handicaps looks just like a game."""
    if not isinstance(case.shape, Grid):
        return
    odd = _sums(case.shape.marks)
    for labels in case.layout.unused[:1]:
        last_total = max(
            (at for at, key in enumerate(labels.plain) if TOTAL.fullmatch(key)), default=inf
        )
        for at, key in enumerate(labels.plain):
            is_odd = key in cells("summary") or (key and labels.is_numbers and not is_number(key))
            odd += [at] if is_odd or at >= last_total else []
    if rows := sorted({case.sample.numbers[at] for at in odd if case.scores[at] is not None}):
        text = f"Rated as games, but more like a summary: {listed_rows(rows)}. If so, delete them."
        yield Problem(Code.STRAY_ROWS, text, rows)
