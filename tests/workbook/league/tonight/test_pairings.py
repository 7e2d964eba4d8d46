"""The Tonight sheet, against a brute force that shares no code with it."""

import random
from datetime import date, datetime
from functools import cache
from itertools import combinations

import pytest

import elo_xl
from elo_xl.cli import main
from tests.support.cases import Error, serial
from tests.support.engines import IronCalc, assert_stored_values_are_right
from tests.support.leagues import obvious_elo

pytestmark = pytest.mark.slow

DAY, ROOM = 45_000, 150
HELD, SITS_OUT, REMATCH = "B6", "B7", "B8"
NAMES = [f"Player {number}" for number in range(44)]


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tonight")

    @cache
    def book(seats):
        path, doubles = folder / f"{seats}.xlsx", ["--doubles"] * (seats == 4)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("elo_xl.workbook.league.filling.room.DEFAULT_PLAYERS", 50)
            assert main(["league", "-o", str(path), "--capacity", str(ROOM), *doubles]) == 0
        return path

    return book


class Evening:
    """An organiser at the open book."""

    def __init__(self, engine, path, seats=2):
        self.engine, self.seats = engine, seats
        engine.open(path)

    def fill(self, sheet, left, top, rows, height):
        width = len(rows[0]) if rows else 1
        blank = None if isinstance(self.engine, IronCalc) else ""
        if blank == "":
            right = chr(ord(left) + width - 1)
            self.engine.clear(sheet, f"{left}{top}:{right}{top + height - 1}")
        if rows:
            self.engine.fill(
                sheet, f"{left}{top}:{chr(ord(left) + width - 1)}{top + len(rows) - 1}", rows
            )

    def set_up(self, starts, games, present):
        self.fill("Players", "A", 2, [*map(list, starts.items())], 50)
        self.fill("Games", "A", 2, games, ROOM)
        self.pick(present)

    def pick(self, present):
        self.fill("Tonight", "A", 13, [[name] for name in present], 40)

    def type(self, cell, value):
        self.engine.set("Tonight", cell, value)

    def lines(self):
        header, *rows = self.engine.read("Tonight", f"D12:{'L' if self.seats == 2 else 'N'}32")
        return [dict(zip(header, row, strict=True)) for row in rows if row[2]]

    def pairs(self):
        return [(line["Player"], line["Opponent"]) for line in self.lines()]

    def paste(self, row):
        """All of the block, as values, with its unused lines."""
        last, height = ("H", 20) if self.seats == 2 else ("J", 12)
        block = self.engine.read("Tonight", f"E13:{last}{12 + height}")
        self.engine.fill("Games", f"A{row}:{'ABCDEF'[self.seats + 1]}{row + height - 1}", block)

    next_step = property(lambda self: self.engine.get("Tonight", "A9"))
    trouble = property(lambda self: self.engine.get("Tonight", "A10"))
    status = property(lambda self: self.engine.get("Leaderboard", "A2"))


@pytest.fixture
def singles(libreoffice, books):
    return Evening(libreoffice, books(2))


def club(seed, members=12, present=10, games=60, byes=0):
    """Starting ratings, rows of Games that are not in date order, and those who came."""
    generator, names = random.Random(seed), NAMES[:members]
    starts = {name: generator.gauss(1500, 150) for name in names}
    rows = [
        [DAY + generator.randrange(9), *generator.sample(names, 2), generator.choice((0, 0.5, 1))]
        for _ in range(games)
    ]
    rows += [
        [DAY + generator.randrange(9), generator.choice(names), "BYE", ""] for _ in range(byes)
    ]
    generator.shuffle(rows)
    return starts, rows, generator.sample(names, present)


class Facts:
    """What the rules of the evening ask about the rows of Games."""

    def __init__(self, starts, rows, rematch_games=3):
        self.rows = [row[1:] for row in sorted(rows, key=lambda row: row[0])]
        self.games = [row for row in self.rows if row[1] != "BYE"]
        self.rating = obvious_elo(self.games, starting=starts)
        self.recent = set()
        for name in starts:
            own = [frozenset(game[:2]) for game in self.games if name in game]
            self.recent.update(own[::-1][:rematch_games])

    def claim_to_sit_out(self, name):
        since = 0
        for row in (row for row in self.rows if name in row):
            since = 0 if row[1] == "BYE" else since + 1
        return since, -self.rating[name]

    def seats(self, name):
        return sum((game[0] == name) - (game[1] == name) for game in self.games)

    def cost(self, pairs):
        gaps = sum((self.rating[one] - self.rating[other]) ** 2 for one, other in pairs)
        return sum(frozenset(pair) in self.recent for pair in pairs), gaps

    def best(self, names, reach=99):
        ranked = sorted(names, key=self.rating.get, reverse=True)

        @cache
        def least(free):
            if not free:
                return 0, 0
            options = []
            for other in (each for each in free[1:] if each - free[0] <= reach):
                rest = least(tuple(each for each in free[1:] if each != other))
                own = self.cost([(ranked[free[0]], ranked[other])])
                options.append((own[0] + rest[0], own[1] + rest[1]))
            return min(options, default=(99, 0))

        return least(tuple(range(len(ranked))))


def assert_follows_the_rules(lines, facts, present):
    boards = [line for line in lines if line["Opponent"] != "BYE"]
    out = [max(present, key=facts.claim_to_sit_out)] * (len(present) % 2)
    assert [(line["Board"], line["Player"]) for line in lines[len(boards) :]] == [
        ("", name) for name in out
    ]
    pairs = [(line["Player"], line["Opponent"]) for line in boards]
    assert sorted([*out, *(name for pair in pairs for name in pair)]) == sorted(present)
    assert facts.cost(pairs) == pytest.approx(facts.best({*present} - {*out}, 5), abs=0.2)
    tops = [max(map(facts.rating.get, pair)) for pair in pairs]
    assert tops == sorted(tops, reverse=True)
    for number, (line, (one, other)) in enumerate(zip(boards, pairs, strict=True), 1):
        own, theirs = facts.rating[one], facts.rating[other]
        assert (facts.seats(one), -own) < (facts.seats(other), -theirs)
        shown = [line[title] for title in ("Board", "Rating", "Against", "Chance")]
        assert shown == pytest.approx([number, own, theirs, 1 / (1 + 10 ** ((theirs - own) / 400))])
        assert line["Note"] == "Rematch" * (frozenset((one, other)) in facts.recent)


def share_near_the_best(evening, seeds):
    """Of clubs with ten present: as few rematches as `pair`, and at most 1.5 times its gaps."""
    near = 0
    for seed in seeds:
        starts, rows, present = club(seed)
        evening.set_up(starts, rows, present)
        log = [["Date", "Player", "Opponent", "Score"], *rows]
        best = [row[1:3] for row in elo_xl.pair(log, starts, present=present).pairings]
        ours, least = map(Facts(starts, rows).cost, (evening.pairs(), best))
        near += ours[0] == least[0] and ours[1] <= 1.5 * least[1]
    return near / len(seeds)


@pytest.mark.parametrize("first_seed", [0, 10, 20, 30])
def test_the_order_of_decisions(singles, first_seed):
    sizes = [(12, 11, 3), (6, 5, 10), (44, 40, 3), (9, 7, 1), (44, 39, 5), (3, 2, 3), (8, 8, 0)]
    for seed, (members, size, rematch_games) in enumerate(sizes, first_seed):
        starts, rows, present = club(seed, members, size, games=100, byes=members)
        singles.set_up(starts, rows, present)
        singles.type(REMATCH, rematch_games)
        for held in (None, 80):
            singles.type(HELD, held)
            if held:  # later rows have later dates, and earlier ones stay shuffled
                rows[held - 1 :] = [[DAY + 9, *row[1:]] for row in rows[held - 1 :]]
                singles.fill("Games", "A", 2, rows, ROOM)
            facts = Facts(starts, rows[: held and held - 1], rematch_games)
            assert_follows_the_rules(singles.lines(), facts, present)
        assert singles.status.startswith("All is well") and singles.trouble == ""


def test_an_evening_of_two_rounds(singles):
    starts, rows, present = club(1, present=7, games=20)
    singles.set_up(starts, rows, [*present[:3], "", *present[3:]])
    assert "Careful: before you paste" in singles.next_step and "21 in B6" in singles.next_step
    drawn = singles.lines()
    singles.type(HELD, 30)
    assert singles.next_step.startswith("Careful: Games ends at row 21")
    singles.type(HELD, 21)
    assert "Copy E13:H16" in singles.next_step and "at A22" in singles.next_step
    assert drawn[0]["Date"] == serial(datetime.combine(date.today(), datetime.min.time()))
    singles.paste(22)
    for done, row in enumerate((23, 22, 24)):
        assert singles.next_step.startswith(f"Results in: {done} of 3") and not singles.trouble
        singles.engine.set("Games", f"D{row}", "L")
        assert singles.lines() == drawn
    assert singles.status == "All is well. Games rated: 23. Byes, forfeits or no result: 1."
    assert singles.next_step == "This round is over. For the next one, type 25 in B6."
    singles.type(HELD, 25)
    rows += [[DAY + 9, line["Player"], line["Opponent"], 0] for line in drawn]
    assert_follows_the_rules(singles.lines(), Facts(starts, rows), present)


def test_those_who_fall_into_the_trap_are_told(singles):
    singles.set_up(*club(2, present=6, games=20))
    singles.paste(22)
    assert singles.next_step.startswith("Careful: Games row 22 has no result yet")
    singles.type(HELD, 24)
    assert singles.trouble.startswith("Games row 22 has no result yet")
    singles.type(HELD, 21)
    assert singles.trouble == ""
    singles.engine.fill("Games", "A25:D25", [[DAY - 1, *NAMES[:2], 1]])
    assert singles.next_step.startswith("Careful: a game below row 21 is dated before")


def test_a_round_is_dated_after_a_game_of_today_with_a_time(singles):
    evening = serial(datetime.combine(date.today(), datetime.min.time())) + 0.75
    singles.set_up({}, [[evening, "Ann", "Bo", 1]], ["Ann", "Bo"])
    assert singles.lines()[0]["Date"] == evening


def test_other_columns_on_games_change_the_advice(singles):
    singles.set_up({}, [[DAY, "Ann", "Bo", 1]], ["Ann", "Bo"])
    singles.type(HELD, 2)
    singles.engine.insert("Games", "Columns", 1, 1)
    assert "one column at a time" in singles.next_step


def test_names_are_checked_and_the_organiser_says_who_sits_out(singles):
    singles.set_up({"Ann": 1700, "007": 1600, "=Bo": 1400, "7": 1300}, [], [])
    singles.engine.set("Players", "C2", "Annie")
    singles.pick([" annie ", "", "007", "=bo", "ANN", "A*", "7", "a*", "bye", "x" * 300])
    singles.type("A30", Error("#N/A"))
    remarks = ["Listed twice", "Not known: new?", "", "Listed twice", "Not a name", "Not a name"]
    assert singles.engine.column("Tonight", "B13:B22") == [""] * 4 + remarks
    assert singles.pairs() == [("Ann", "007"), ("A*", "=Bo"), ("7", "BYE")]
    for cells, words in [
        (["A21", "A22", "A30"], "A21 cannot be a player's name"),
        (["A17", "A20"], "ANN is in the list twice"),
        ([], "A* is not known"),
    ]:
        assert singles.trouble.startswith(words)
        for cell in cells:
            singles.type(cell, None)
    singles.type(SITS_OUT, "Annie")
    assert singles.pairs() == [("007", "A*"), ("=Bo", "7"), ("Ann", "BYE")]
    singles.type("A18", None)
    assert singles.trouble == "Nobody needs to sit out, so Annie plays."
    singles.type(SITS_OUT, "Cy")
    assert singles.trouble == "Cy is to sit out, but is not in the list."
    singles.type(SITS_OUT, None)
    singles.type(REMATCH, 11)
    assert singles.trouble.endswith("It is using 10.")
    assert singles.status.startswith("All is well")


def test_every_unknown_name_and_a_second_bye_are_pointed_out(singles):
    rows = [[DAY, "Ann", "Bo", 1], [DAY, "Cy", "BYE", ""]]
    singles.set_up({"Cy": 1500}, rows, ["Zoe", "Anne", "Bo"])
    assert singles.trouble.endswith("correct A13. Check all 2 that are marked so.")
    singles.pick(["Ann", "Bo", "Cy"])
    singles.type(SITS_OUT, "Cy")
    assert singles.trouble.startswith("Cy sat out last time too")
    singles.engine.fill("Games", "A4:D4", [[DAY, "Cy", "Bo", 1]])
    assert singles.trouble == ""


def test_a_first_night_of_newcomers_is_held_too(singles):
    singles.pick(["Ed", "Di", "Cy", "Bo", "Al"])
    singles.type(HELD, 1)
    singles.paste(2)
    singles.engine.set("Games", "D3", "L")
    assert singles.pairs() == [("Ed", "Di"), ("Cy", "Bo"), ("Al", "BYE")]


def test_names_can_be_dragged_and_damage_is_named(singles):
    singles.pick(["Ann", "Bo"])
    singles.engine.move("Tonight", "A13", "A52")
    assert singles.pairs() == [("Bo", "Ann")]
    singles.engine.unprotect("Tonight")
    singles.type("F13", "Me")
    assert "Tonight is gone" in singles.status and singles.trouble == singles.status


def sides_of(line):
    return (line["Player"], line["Partner"]), (line["Opponent"], line["Opponent partner"])


def test_doubles_are_even_and_change_partners(libreoffice, books):
    evening = Evening(libreoffice, books(4), 4)
    ratings = [1900, 1850, 1800, 1750, 1500, 1480, 1420, 1400, 1300, 1200]
    evening.set_up(dict(zip("ABCDEFGHIJ", ratings, strict=True)), [], "JIHGFEDCBA")
    evening.type(HELD, 1)
    drawn = evening.lines()
    assert [*map(sides_of, drawn)] == [
        (("A", "D"), ("B", "C")),
        (("E", "H"), ("F", "G")),
        (("J", ""), ("BYE", "")),
        (("I", ""), ("BYE", "")),
    ]
    assert [drawn[1][title] for title in ("Rating", "Against", "Chance")] == [1450, 1450, 0.5]
    assert "Copy E13:J16" in evening.next_step
    evening.paste(2)
    libreoffice.set_column("Games", "D", 2, ["D", "D"])
    assert evening.lines() == drawn and evening.status.startswith("All is well. Games rated: 2.")
    evening.type(HELD, 5)
    assert evening.pairs()[2:] == [("H", "BYE"), ("G", "BYE")]
    assert sides_of(evening.lines()[0]) == (("A", "C"), ("B", "D"))
    evening.pick("ABCD")
    libreoffice.fill("Games", "A6:F7", [["", *"AB", "D", *"CD"], ["", *"AC", "D", *"BD"]])
    evening.type(HELD, 7)
    [line] = evening.lines()  # first seats less second ones: A has 3, and each other -1
    assert (sides_of(line), line["Note"]) == ((("B", "C"), ("A", "D")), "Partners again")


def test_in_doubles_fewer_byes_go_before_a_low_rating(libreoffice, books):
    evening, byes = Evening(libreoffice, books(4), 4), [[DAY, name, "BYE", ""] for name in "EEDCBA"]
    evening.set_up(dict(zip("ABCDE", range(1900, 1400, -100), strict=True)), byes, "ABCDE")
    assert evening.pairs()[-1] == ("D", "BYE")


def test_it_comes_close_to_pair(singles):
    assert share_near_the_best(singles, range(40)) >= 0.95


@pytest.mark.parametrize("size", [8, 11, 39, 40])
def test_doubles_over_several_rounds(libreoffice, books, size):
    evening, (starts, _, present) = Evening(libreoffice, books(4), 4), club(size, 44, size)
    evening.set_up(starts, [], present)
    row, partners = 1, []
    for _ in range(4):
        evening.type(HELD, row)
        lines = evening.lines()
        names = [name for line in lines for side in sides_of(line) for name in side]
        assert sorted(name for name in names if name not in ("", "BYE")) == sorted(present)
        partners += [frozenset(side) for line in lines[: size // 4] for side in sides_of(line)]
        evening.paste(row + 1)
        libreoffice.set_column("Games", "D", row + 1, ["W"] * (size // 4))
        row += len(lines)
    assert not any(one == other for one, other in combinations(partners, 2))


def test_another_engine_draws_the_same(books):
    evening, (starts, rows, present) = Evening(IronCalc(), books(2)), club(5, 12, 9, 30)
    # Of equal values, IronCalc's MATCH does not give the last. So a bye or a game out of order
    # fails the self-check there.
    rows.sort(key=lambda row: row[0])
    evening.set_up(starts, rows, present)
    evening.type(HELD, len(rows) + 1)
    assert_follows_the_rules(evening.lines(), Facts(starts, rows), present)
    assert evening.next_step.startswith("The boards are held. Copy")


@pytest.mark.parametrize("seats", [2, 4])
def test_stored_values_and_headers(libreoffice, books, seats):
    assert_stored_values_are_right(libreoffice, books(seats), ["Tonight"])
    top = [cell for row in libreoffice.read("Tonight", "A1:Z15") for cell in row]
    assert [*map(top.count, ("Who is here", "Player", "Opponent"))] == [1, 1, 1]
