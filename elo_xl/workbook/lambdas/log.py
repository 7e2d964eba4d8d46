"""Reading a log: the first half of ELO.LEADERBOARD and of ELO.HISTORY.

Each name holds all that it needs, so that it can be copied to another workbook by itself.
Functions are called a cell at a time, through MAP, where engines differ over whole arrays.
"""

from elo_xl.core.model import DEFAULT_K
from elo_xl.core.players.names import BYE, LONGEST_NAME
from elo_xl.core.rules import DEFAULTS
from elo_xl.workbook import formulas
from elo_xl.workbook.formulas import first_of, text
from elo_xl.workbook.lambdas.game import bad_k
from elo_xl.workbook.lambdas.syntax import across, invalid, let, one_number, or_default

NO_GAMES = "No games yet"
# Each way to write a score, with its half-points.
# A number becomes text with its locale's decimal mark, so both marks are here.
_HALVES = {
    **dict.fromkeys(["0", "l", "0-1"], 0),
    **dict.fromkeys(["0.5", "0,5", "d", "½", "½-½", "1/2", "1/2-1/2", "0.5-0.5"], 1),
    **dict.fromkeys(["1", "w", "1-0"], 2),
}
# Only these make a header: any other first row could be a game with a mistyped score.
_SCORE_TITLES = ("score", "scores", "result", "results", "outcome", "points", "w/d/l", "w/l")

# A row that has no half-points gets one of these. From -2 down they are faults, as in _CAUSES.
_UNRATED = -1
_NO_NAME = -2
_LONG_NAME = -3
_SAME_NAME = -4
_BAD_SCORE = -5
_BAD_FIRST_SCORE = -6
_BAD_DATE = -7
_RANGES_OFFSET = -8
_SCORE_FORMS = "the score must be 1, 0.5, 0, W, D, L, 1-0, ½-½ or 0-1"
_CAUSES = (
    "a name is missing or is an error; type both names",
    f"a name is over {LONGEST_NAME} characters long; shorten it",
    "both names are the same player; correct one",
    _SCORE_FORMS,
    f"{_SCORE_FORMS}; if this is the header, call the column Score",
    "its date, or the last one above it, is not a date to Excel; type it again",
    "the header has a score beside it; start all the ranges in the same row",
)

_TIDY = """LAMBDA(item,IFERROR(TRIM(CLEAN(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(item&"",
    UNICHAR(160)," "),UNICHAR(9)," "),UNICHAR(10)," "),UNICHAR(8203),""))),""))"""
_KEY = """LAMBDA(item,SUBSTITUTE(SUBSTITUTE(LOWER(item),"’","'"),"ß","ss"))"""
_SCORE_WORD = """LAMBDA(item,
    IF(ISERROR(item),"?",SUBSTITUTE(SUBSTITUTE(LOWER(tidy(item))," ",""),"–","-")))"""
# 0 is what a link to a blank cell gives. Excel's dates end with the year 9999.
_SECONDS = """LAMBDA(item,place,
    IF(ISNUMBER(item),IF(OR(item<0,item>=2958466),-1,IF(item=0,"",ROUND(item*86400,0))),
    IF(OR(place=header,IFERROR(TRIM(item&""),"?")=""),"",-1)))"""


def over_a_log(result: str) -> str:
    """Give a LAMBDA that checks a log and then gives `result`, which may use these variables:

    factor, base     K and the starting rating
    height, last     the rows of the range, and its last row in use
    places, header   1 to last, and the header's row or 0
    halves           for each row, the score in half-points; below 0 if it is not rated
    names, size      the players as first written, and how many they are
    ids, rival_ids   for each row, the numbers of its two players
    order, games     the rows in order of play, and their games, for `after_a_game`
    """
    columns = ("players", "opponents", "scores", "dated")
    is_misshapen = ",".join(f"ROWS({name})<>height,COLUMNS({name})<>1" for name in columns)
    refusals = [
        (f"OR({is_misshapen})", invalid("the ranges must be single columns of the same height")),
        bad_k("factor"),
        ("NOT(ISNUMBER(base))", invalid("start_rating must be one number")),
    ]
    body = let(
        first_of(refusals, _with_rows_read(_with_games_ordered(result))),
        factor=or_default("k", DEFAULT_K, one_number),
        base=or_default("start_rating", DEFAULTS.start_rating, one_number),
        height="ROWS(players)",
        dated="IF(ISOMITTED(dates),SEQUENCE(height,1,0,0),dates)",
    )
    return f"LAMBDA(players,opponents,scores,[k],[start_rating],[dates],{body})"


def _with_rows_read(result: str) -> str:
    """Wrap the formula `result` in a LET that reads the names, score and date in each row.

    It reads the ranges players, opponents, scores and dated of the LAMBDA around it. In place of
    `result` it gives a text if a row is faulty, or if there is no game. Among its variables are own
    and other (the two names), moments (the dates in seconds) and halves (2 a win, 1 a draw, 0 a
    loss).
    """
    causes = ",".join(text(cause) for cause in _CAUSES)
    fault = let(
        f'{invalid("row ")}&place&" of the range: "&'
        f"CHOOSE({_UNRATED}-INDEX(halves,place,1),{causes})",
        place=f"MIN(IF(halves<{_UNRATED},places,last))",
    )
    stops = [(f"MIN(halves)<{_UNRATED}", fault), ("MAX(halves)<0", text(NO_GAMES))]
    return let(
        first_of(stops, result),
        used='IFERROR(players&opponents&scores,"?")<>""',
        last="MAX(1,IF(used,SEQUENCE(height),0))",
        top="MIN(IF(used,SEQUENCE(height),last))",
        places="SEQUENCE(last)",
        tidy=_TIDY,
        own="MAP(TAKE(players,last),LAMBDA(item,tidy(item)))",
        other="MAP(TAKE(opponents,last),LAMBDA(item,tidy(item)))",
        own_keys=f"MAP(own,{_KEY})",
        other_keys=f"MAP(other,{_KEY})",
        words=f"MAP(TAKE(scores,last),{_SCORE_WORD})",
        header=f"""IF(OR(ISNUMBER(XMATCH(INDEX(words,top,1),{across(_SCORE_TITLES)})),
            AND(INDEX(own_keys,top,1)="player",INDEX(other_keys,top,1)="opponent")),top,0)""",
        moments=f"""SCAN(0,MAP(TAKE(dated,last),places,{_SECONDS}),
            LAMBDA(above,moment,IF(moment="",above,moment)))""",
        halves=f"MAP(own_keys,other_keys,words,moments,places,{_half_points()})",
    )


def _half_points() -> str:
    """Give a LAMBDA that reads one row of a log: 2 for a win, 1 for a draw and 0 for a loss.

    A row that is not rated, or is faulty, gives a negative code that says why. The LAMBDA takes the
    two names, the score as text, the date in seconds and the row's number.
    """
    is_unrated = f'OR(place=header,word="",word="{BYE}",player="{BYE}",rival="{BYE}")'
    cases = [
        ("AND(place=header,ISNUMBER(spelling))", _RANGES_OFFSET),
        (is_unrated, _UNRATED),
        ('OR(player="",rival="")', _NO_NAME),
        (f"MAX(LEN(player),LEN(rival))>{LONGEST_NAME}", _LONG_NAME),
        ("player=rival", _SAME_NAME),
        ("ISNA(spelling)", f"IF(place=top,{_BAD_FIRST_SCORE},{_BAD_SCORE})"),
        ("moment<0", _BAD_DATE),
    ]
    score = f"INDEX({across(_HALVES.values())},1,spelling)"
    body = let(
        first_of([(test, str(code)) for test, code in cases], score),
        spelling=f"XMATCH(word,{across(_HALVES)})",
    )
    return f"LAMBDA(player,rival,word,moment,place,{body})"


def _with_games_ordered(result: str) -> str:
    """Wrap the formula `result` in a LET that numbers the players and sorts the games by date.

    It goes inside the LET that reads the rows. `result` may use names and size (the players and
    their count), ids and rival_ids (each row's two players), order (the rows by date) and games (a
    number for each of those rows, which packs both players and the score).
    """
    return let(
        result,
        # As in `rate`, a row that is not rated counts for who came first, and how they are spelt.
        seated="places<>header",
        seats="TOCOL(FILTER(HSTACK(own_keys,other_keys),seated))",
        spellings="TOCOL(FILTER(HSTACK(own,other),seated))",
        active="UNIQUE(TOCOL(FILTER(HSTACK(own_keys,other_keys),halves>=0)))",
        roster="SORTBY(active,MAP(active,LAMBDA(player,XMATCH(player,seats))))",
        names="MAP(roster,LAMBDA(player,INDEX(spellings,XMATCH(player,seats),1)))",
        size="ROWS(roster)",
        ids=_player_numbers("own_keys"),
        rival_ids=_player_numbers("other_keys"),
        order="SORTBY(places,moments,1,places,1)",
        # REDUCE takes one array, so a game is packed into one number. 0 is no game.
        games="SORTBY((halves>=0)*((ids*(size+1)+rival_ids)*3+halves),moments,1,places,1)",
    )


def _player_numbers(keys: str) -> str:
    """Give a formula for the player's number of each name in a column, or 0 in an unrated row."""
    return f"MAP({keys},halves,LAMBDA(player,half,IF(half<0,0,XMATCH(player,roster))))"


def after_a_game(result: str) -> str:
    """Wrap the formula `result` in a LET that rates one game.

    The formula around it supplies the variables game, a number that packs both players and the
    score, and state, whose first column starts with each player's rating before the game. `result`
    may use rating and rival_rating (before the game), gain (the first player's change) and moved
    (that column after the game).
    """
    expected = formulas.bounded_expected("rating", "rival_rating")
    return let(
        result,
        # game is (player * (size + 1) + opponent) * 3 + the score in half-points.
        player="INT(INT(game/3)/(size+1))",
        rival="MOD(INT(game/3),size+1)",
        rating="INDEX(state,player,1)",
        rival_rating="INDEX(state,rival,1)",
        gain=formulas.change("factor", "MOD(game,3)/2", expected),
        lines="SEQUENCE(ROWS(state))",
        moved="CHOOSECOLS(state,1)+gain*((lines=player)-(lines=rival))",
    )
