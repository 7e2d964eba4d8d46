"""Reading, adding, rewriting and clearing rows of Games, whatever columns a league has."""

import io
import random
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from elo_xl.core.moments import seconds_of
from elo_xl.core.rules import Rules
from elo_xl.files.held import Held
from elo_xl.league_format.book import Typed
from elo_xl.workbook.league import build
from elo_xl.workbook.league.contents import empty
from elo_xl.workbook.league.filling.entering import GamesSheet
from elo_xl.workbook.league.filling.game_row import GameRow
from elo_xl.workbook.league.repair import save_league
from tests.support import twin
from tests.support.any_league import filled, log, run, table, written

PEOPLE = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "C++", "R & B"]
LAYOUTS = {
    "usual": ("Date,Player,Opponent,Score", {}),
    "winner and loser": ("Date,Won,Lost", {"winner": "Won", "loser": "Lost"}),
    "a winner": ("Venue,Player,Opponent,Won,Date", {"winner": "Won"}),
    "two scores": ("Date,Player,Score,Theirs,Opponent", {"opponent score": "Theirs"}),
}


def league_with(layout, **rules):
    header, headers = LAYOUTS[layout]
    return replace(empty(Rules(**rules)), games=Typed([header.split(",")]), headers=headers)


def moment(day):
    return seconds_of(datetime(day.year, day.month, day.day))


def random_match(generator, day, most_sides):
    people = iter(generator.sample(PEOPLE, len(PEOPLE)))
    sizes = [generator.choice([1, 1, 2, 3]) for _ in range(generator.randint(2, most_sides))]
    sides = [[next(people) for _ in range(size)] for size in sizes]
    return twin.Match(day, sides, [generator.randint(0, 3) for _ in sides])


def as_row(match):
    points = list(map(str, match.points))
    score = "-".join(points) if len(points) == 2 else ", ".join(points) + " points"
    return GameRow(match.sides, score, moment(match.day))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("scoring", ["result", "share"])
def test_random_edits_rate_as_the_twin_does(layout, scoring):
    generator = random.Random(layout)
    sheet = GamesSheet(league_with(layout, scoring=scoring))
    model = {}
    for step in range(40):
        day = date(2025, 1, 1) + timedelta(step)
        match = random_match(generator, day, most_sides=3 if scoring == "result" else 2)
        edit = generator.choice(["append", "append", "rewrite", "clear"]) if model else "append"
        number = generator.choice(list(model)) if model else 0
        if edit == "append":
            model[sheet.append(as_row(match))] = match
        elif edit == "rewrite":
            sheet.rewrite(number, as_row(match))
            model[number] = match
        else:
            sheet.clear(number)
            del model[number]

    expected = twin.table(sorted(model.values(), key=lambda match: match.day), scoring=scoring)
    found = table(run("rate", sheet.contents))
    assert found.keys() == expected.keys()
    for name in expected:
        assert found[name] == pytest.approx(expected[name][:5])
    read = {game.number: sorted(game.sides) for game in sheet.rows()}
    assert read == {number: sorted(match.sides) for number, match in model.items()}
    for game in list(sheet.rows()):
        sheet.rewrite(game.number, game)
    assert table(run("rate", sheet.contents)) == found


def test_a_row_is_read_as_it_was_typed():
    league = filled([log("Date,Player,Opponent,Score,Venue,K // 2025-03-01,Ann,Ben,Ann,Hall,20")])
    [game] = GamesSheet(league).rows()
    day = moment(date(2025, 3, 1))
    assert game == GameRow([["Ann"], ["Ben"]], "Ann", day, {"k": 20}, [("Venue", "Hall")], 2)


def test_doubles_add_partners_and_stay_live():
    sheet = GamesSheet(league_with("usual"))
    sheet.append(GameRow([["Ann", "Ben"], ["Cy"]], "W"))
    assert sheet.contents.is_live
    assert sheet.contents.games.rows[1][1:] == ["Ann", "Cy", "W", "Ben", None]


def test_a_draw_in_two_columns_of_scores_is_not_taken_for_points():
    sheet = GamesSheet(league_with("two scores"))
    sheet.append(GameRow([["Ann"], ["Ben"]], 0.5))
    assert run("rate", sheet.contents).ratings == {"Ann": 1500, "Ben": 1500}


def test_later_games_keep_the_date_and_season_of_a_cleared_row():
    text = "Date,Season,Player,Opponent,Score // 2025-03-01,a,Ann,Ben,W // 2025-04-01,b,Cy,Di,W"
    league = filled([log(text)], season_regression=0.5)
    league.games.rows.append(["", "Ann", "Ben", "W", "", ""])
    sheet = GamesSheet(replace(league))
    sheet.clear(3)
    assert sheet.row(4).moment == moment(date(2025, 4, 1))
    assert sheet.row(4).facts == {"season": "b"}


@pytest.mark.slow
def test_edits_are_saved_into_the_organisers_file():
    book, _ = written([log("Player,Opponent,Score,Venue // Ann,Ben,W,Hall // Cy,Di,W,Inn")])
    sheet = GamesSheet(filled([book]))
    sheet.clear(2)
    sheet.rewrite(3, GameRow([["Cy"], ["Di"]], "L"))
    sheet.append(GameRow([["Ed", "Flo", "Gus"], ["Hal"], ["Ivy"]], "2nd, 1st, 3rd"))
    stream = io.BytesIO()
    save_league(build(sheet.contents)[0], sheet.contents, stream)
    ratings = run("rate", [Held("saved.xlsx", stream.getvalue())]).ratings
    of_team = dict.fromkeys(["Ed", "Flo", "Gus"], 1500)
    assert ratings == {"Cy": 1484, "Di": 1516, "Hal": 1516, "Ivy": 1484, **of_team}
