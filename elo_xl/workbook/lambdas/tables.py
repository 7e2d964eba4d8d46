"""ELO.LEADERBOARD and ELO.HISTORY."""

from elo_xl.core.tables.rows import RANK_STEPS, titles
from elo_xl.workbook import formulas
from elo_xl.workbook.lambdas.log import after_a_game, over_a_log
from elo_xl.workbook.lambdas.syntax import across, let

LEADERBOARD_FIELDS = ("rank", "player", "rating", "games", "wins", "draws", "losses", "peak")
HISTORY_FIELDS = ("expected", "player_before", "opponent_before", "player_after", "opponent_after")


def leaderboard() -> str:
    """Give the LAMBDA of ELO.LEADERBOARD, which rates a log and ranks its players.

    REDUCE passes the array state from game to game. It has a row for each player, with their rating
    and their highest rating so far.
    """
    with_peaks = let("HSTACK(moved,IF(moved>peaks,moved,peaks))", peaks="CHOOSECOLS(state,2)")
    table = let(
        f"VSTACK({across(titles(LEADERBOARD_FIELDS))},SORTBY(board,ranks,1,everyone,1))",
        final=f"""REDUCE(SEQUENCE(size,2,base,0),games,
            LAMBDA(state,game,IF(game=0,state,{after_a_game(with_peaks)})))""",
        ratings="CHOOSECOLS(final,1)",
        # Ratings are rounded for ranking, so that those that are all but equal share a rank.
        steps=f"MAP(ratings,LAMBDA(rating,ROUND(rating*{RANK_STEPS},0)))",
        ranks="MAP(steps,LAMBDA(step,1+SUM(1*(steps>step))))",
        everyone="SEQUENCE(size)",
        # Counts each player's games with a score of `half` half-points, on either side of a row.
        tally="""LAMBDA(half,LET(at_home,ids*(halves=half),away,rival_ids*(halves=2-half),
            MAP(everyone,LAMBDA(player,SUM((at_home=player)+(away=player))))))""",
        wins="tally(2)",
        draws="tally(1)",
        losses="tally(0)",
        board="HSTACK(ranks,names,ratings,wins+draws+losses,wins,draws,losses,CHOOSECOLS(final,2))",
    )
    return over_a_log(table)


def history() -> str:
    """Give the LAMBDA of ELO.HISTORY: both ratings before and after each game of a log.

    REDUCE passes the array state from game to game. It is one column: the players' ratings, a spare
    cell, and for each row so far the two ratings before it and the change. The spare cell keeps
    DROP from giving an empty array. Rows are rated in blocks, because stacking each on all before
    it would take quadratic time.
    """
    record_game = after_a_game("VSTACK(moved,rating,rival_rating,gain)")
    play = f"LAMBDA(state,game,IF(game=0,VSTACK(state,0,0,0),{record_game}))"
    play_block = let(
        "VSTACK(TAKE(played,size),DROP(so_far,size),DROP(played,size))",
        part="TAKE(TAKE(games,MIN(last,done+block)),-MIN(block,last-done))",
        played=f"REDUCE(TAKE(so_far,size),part,{play})",
    )
    expected = formulas.bounded_expected("rating", "rival_rating")
    columns = [
        f"MAP(before,rival_before,LAMBDA(rating,rival_rating,{expected}))",
        "before",
        "rival_before",
        "before+gains",
        "rival_before-gains",
    ]
    shown = ",".join(
        f"shown({formulas.text(title)},{column})"
        for title, column in zip(titles(HISTORY_FIELDS), columns, strict=True)
    )
    table = let(
        f'EXPAND(HSTACK({shown}),height,{len(columns)},"")',
        block="ROUNDUP(SQRT(last),0)",
        final=f"""REDUCE(SEQUENCE(size+1,1,base,0),SEQUENCE(ROUNDUP(last/block,0),1,0,block),
            LAMBDA(so_far,done,{play_block}))""",
        past="WRAPROWS(DROP(final,size+1),3)",
        before="SORTBY(CHOOSECOLS(past,1),order)",
        rival_before="SORTBY(CHOOSECOLS(past,2),order)",
        gains="SORTBY(CHOOSECOLS(past,3),order)",
        shown='LAMBDA(title,figures,IF(places=header,title,IF(halves<0,"",figures)))',
    )
    return over_a_log(table)
