"""Sides such as "Winner of game 3" stand for whoever won, in a log, in several and in a league."""

import pytest
from openpyxl import load_workbook

import elo_xl
from elo_xl.cli import main
from elo_xl.core.competition.placeholders import Ending, NumberedGame, Placeholder, resolved

HEADER = "Game,Player,Opponent,Result"
SEMIS = ["1,Ann,Ben,W", "2,Cy,Di,L"]
FINAL = "3,Winner of game 1,Winner of game 2,"


def rows_of(*lines):
    return [line.split(",") for line in lines]


def saved(path, *lines):
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return str(path)


def games_of(result):
    games = result.reading.games
    names = games.roster.names
    return [
        (
            "+".join(names[at] for at in game.first),
            "+".join(names[at] for at in game.second),
            game.score,
        )
        for game in games
    ]


def test_the_pure_function_follows_a_chain_in_any_order():
    games = [
        NumberedGame("3", [Placeholder("2"), Placeholder("1", is_winner=False)]),
        NumberedGame("2", [Placeholder("1"), ["Cy"]], Ending.FIRST_WON),
        NumberedGame("1", [["Ann"], ["Ben"]], Ending.SECOND_WON),
        NumberedGame("4", [Placeholder("3"), ["Di"]]),
    ]
    sides = [game.sides for game in resolved(games)]
    assert sides[0] == [["Ben"], ["Ann"]]
    assert sides[3] == [Placeholder("3"), ["Di"]]


def test_a_result_against_a_known_winner_is_rated_as_if_by_name():
    log = rows_of(HEADER, *SEMIS, FINAL + "L", "4,Loser of game 1,loser of Game 02,W")
    named = rows_of(HEADER, *SEMIS, "3,Ann,Di,L", "4,Ben,Cy,W")
    result = elo_xl.rate(log)
    assert result.leaderboard == elo_xl.rate(named).leaderboard
    assert not result.warnings


@pytest.mark.parametrize(
    ("first_game", "winner"),
    [
        (["1,Ann,Ben,-/+"], "Ben"),
        (["1,BYE,Ben,"], "Ben"),
        (["1,Ann,Ben,L 1-1"], "Ben"),
        (["1,Ann,Ben,D", "1,Ben,Ann,L"], "Ann"),
        (["1,Ann,Ben,postponed", "1,Ann,Ben,L"], "Ben"),
    ],
)
def test_forfeits_byes_shoot_outs_and_replays_have_winners(first_game, winner):
    result = elo_xl.rate(rows_of(HEADER, *first_game, SEMIS[1], FINAL + "W"))
    assert games_of(result)[-1] == (winner, "Di", 1)


def test_a_result_may_name_the_winner_down_a_chain():
    log = rows_of(
        "Game,Home,Away,Winner",
        "1,Ann,Ben,Ben",
        "2,Cy,Winner of game 1,Ben",
        "3,Sieger Spiel 2,Di,Ben",
    )
    assert games_of(elo_xl.rate(log))[1:] == [("Cy", "Ben", 0), ("Ben", "Di", 1)]


def test_a_team_goes_on_whole():
    in_columns = rows_of(
        "Game,Player,Partner,Opponent,Opponent partner,Result",
        "1,Ann,Al,Ben,Bo,L",
        "2,Winner of game 1,,Cy,Col,W",
    )
    assert games_of(elo_xl.rate(in_columns))[1] == ("Ben+Bo", "Cy+Col", 1)
    in_cells = rows_of(HEADER, "1,Ann & Al,Ben & Bo,L", "2,Winner of game 1,Cy & Col,W")
    assert games_of(elo_xl.rate(in_cells, team_separator="&"))[1] == ("Ben+Bo", "Cy+Col", 1)


def test_each_competition_and_season_has_its_own_numbers():
    log = rows_of(
        f"Season,Competition,{HEADER}",
        "2024,Cup,1,Ann,Ben,W",
        "2025,Cup,1,Ann,Ben,L",
        ",Plate,1,Cy,Di,W",
        ",Cup,2,Winner of game 1,Ed,W",
        ",Plate,2,Winner of game 1,Ed,W",
    )
    assert games_of(elo_xl.rate(log))[3:] == [("Ben", "Ed", 1), ("Cy", "Ed", 1)]


def test_a_game_that_where_leaves_out_still_says_who_goes_on():
    log = rows_of(
        f"{HEADER},Rated",
        "1,Ann,Ben,L,no",
        "2,Winner of game 1,Cy,W,no",
        "3,Winner of game 2,Di,W,yes",
    )
    assert games_of(elo_xl.rate(log, where="Rated=yes")) == [("Ben", "Di", 1)]


def test_a_placeholder_far_down_a_long_log_is_followed():
    filler = [f"{number},P{number % 7},Q{number % 5},W" for number in range(10, 2500)]
    result = elo_xl.rate(rows_of(HEADER, *SEMIS, *filler, FINAL + "W"))
    assert games_of(result)[-1] == ("Ann", "Di", 1)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (
            ["1,Ann,Ben,D", SEMIS[1], FINAL + "W"],
            "row 4: game 1, in row 2, is a draw.*shoot-out.*replay",
        ),
        (
            ["1,Ann,Ben,-/-", SEMIS[1], FINAL],
            "row 4: game 1, in row 2, is a forfeit with no winner",
        ),
        ([*SEMIS, "3,Winner of game 9,Ed,"], 'row 4: "Winner of game 9" names no game'),
        ([*SEMIS, "3,Winner of game 3,Ed,"], 'row 4: "Winner of game 3" names its own game'),
        ([*SEMIS, "3,Winner of game 4,Ed,", "4,Winner of game 3,Flo,"], "row 4: .* in a circle"),
        (["1,Ann,Ben,", SEMIS[1], FINAL + "W"], 'row 4: .*"Winner of game 1" is not known yet'),
        (
            [*SEMIS, "1,Ed,Flo,W", FINAL],
            "row 5: the game number 1 is used twice, in row 2 and row 4",
        ),
        ([*SEMIS, "1,Ann,Ben,L", FINAL], "row 5: the game number 1 is used twice"),
    ],
)
def test_a_placeholder_that_cannot_be_followed_is_a_bad_row(lines, message):
    with pytest.raises(elo_xl.InputError, match=message):
        elo_xl.rate(rows_of(HEADER, *lines))
    skipped = elo_xl.rate(rows_of(HEADER, *lines), bad_rows="skip")
    assert not any("game" in row.player for row in skipped.leaderboard)


def test_predict_forecasts_a_game_once_its_sides_are_known():
    result = elo_xl.predict(rows_of(HEADER, *SEMIS, FINAL, "4,Winner of game 3,Ed,"))
    assert [(row.player, row.opponent) for row in result.predictions] == [("Ann", "Di")]


def test_placeholders_name_the_games_of_other_logs_in_any_order(tmp_path):
    logs = [
        saved(tmp_path / "c.csv", HEADER, "4,Winner of game 3,Ed,W"),
        saved(tmp_path / "b.csv", HEADER, FINAL + "L"),
        saved(tmp_path / "a.csv", HEADER, *SEMIS),
    ]
    assert games_of(elo_xl.rate(logs))[:2] == [("Di", "Ed", 1), ("Ann", "Di", 0)]
    with pytest.raises(elo_xl.InputError, match=r'b\.csv: row 2: "Winner of game 2" names no game'):
        elo_xl.rate(logs[:2][::-1])


def test_another_log_gives_a_fixture_its_result_but_not_its_own_game_1(tmp_path):
    day = "2025-03-01"
    bracket = saved(
        tmp_path / "cup.csv", f"Date,{HEADER}", f"{day},1,Ann,Ben,", f"{day},2,Cy,Di,", f",{FINAL}"
    )
    results = saved(
        tmp_path / "club.csv",
        f"Date,{HEADER}",
        "2025-01-01,1,Ed,Flo,W",
        "2025-01-01,2,Ed,Flo,W",
        f"{day},3,Ann,Ben,L",
        f"{day},4,Cy,Di,W",
    )
    [final] = elo_xl.predict([results, bracket]).predictions
    assert (final.player, final.opponent) == ("Ben", "Cy")


@pytest.mark.slow
def test_a_league_gets_known_winners_by_name_and_lists_no_placeholder(tmp_path):
    log = saved(
        tmp_path / "cup.csv", HEADER, SEMIS[0], "2,Cy,Di,", "3,Winner of game 1,Sieger Spiel 2,"
    )
    league = str(tmp_path / "club.xlsx")
    assert main(["league", log, "-o", league]) == 0
    book = load_workbook(league, data_only=True)
    assert [cell.value for cell in book["Games"][4][1:3]] == ["Ann", "Winner of game 2"]
    for sheet in book:
        texts = {str(cell) for row in sheet.iter_rows(values_only=True) for cell in row}
        assert ("Winner of game 2" in texts) == (sheet.title == "Games")

    book["Games"]["D3"] = "Di"
    book["Games"]["D4"] = "Di"
    book.save(league)
    assert games_of(elo_xl.rate(league))[-1] == ("Ann", "Di", 0)
    assert main(["league", league, "-o", str(tmp_path / "again.xlsx")]) == 0
    assert load_workbook(tmp_path / "again.xlsx")["Games"]["C4"].value == "Di"


@pytest.mark.slow
def test_live_formulas_take_no_placeholder_for_a_player(libreoffice, tmp_path):
    log = saved(tmp_path / "cup.csv", HEADER, "1,Ann,Ben,W", "2,Cy,Di,", FINAL)
    league = tmp_path / "club.xlsx"
    assert main(["league", log, "-o", str(league), "--capacity", "40"]) == 0
    libreoffice.open(league)
    libreoffice.set("Games", "D3", "W")
    assert libreoffice.get("Leaderboard", "A2").startswith("All is well. Games rated: 2.")
    shown = {row[0] for row in libreoffice.read("Leaderboard", "B4:B12")}
    assert {"Ann", "Ben", "Cy", "Di"} <= shown
    assert "Winner of game 2" not in str(libreoffice.read("Workings", "A1:GZ12"))
    for score in ("L", "Cy"):
        libreoffice.set("Games", "D4", score)
        assert libreoffice.get("Leaderboard", "A2").startswith("Games row 4: a side is still")
    libreoffice.set("Games", "C4", "Cy")
    assert libreoffice.get("Leaderboard", "A2").startswith("All is well. Games rated: 3.")
