"""Which set-up a log gets, and which is changed, with a stand-in for the browser's storage."""

import io
import json

import openpyxl
import pytest

from elo_xl.app.entry import answer
from tests.support.leagues import obvious_elo

HEADER = "Date,White,Black,Result\n"
GAMES = [("Ann", "Ben", 1), ("Ben", "Cy", 0), ("Ann", "Cy", 0), ("Di", "Ann", 1)] * 3
ROWS = [f"2025-03-{day:02},{a},{b},{s}-{1 - s}\n" for day, (a, b, s) in enumerate(GAMES, 1)]
CLUB = HEADER + "".join(ROWS)
CUP = HEADER + "2025-05-01,Cy,Ann,1-0\n2025-05-01,Di,Ben,1-0\n2025-05-02,Di,Cy,0-1\n"
NEWCOMERS = "2025-04-01,Ed,Flo,1-0\n2025-04-01,Gus,Hal,1-0\n2025-04-02,Ivy,Ed,1-0\n"
LIST = "Name,Rating\nAnn,1500\nBen,1500\n"
WHOLE_NAMES = "White,Black,Result\nAnn Smith,Bo Ek,1-0\n"


class Tab:
    """Does what the script does with requests and replies. Tabs may share their `stored`."""

    def __init__(self, stored):
        self.stored = stored

    def open(self, data, name="club.csv"):
        self.files = []
        self.rules = {}
        self.use = {"wish": "find", "id": "", "rules": {}, "made_from": "", "likely": []}
        return self.add(data, name)

    def add(self, data, name):
        self.files.append({"name": name, "data": data.encode() if isinstance(data, str) else data})
        return self.ask()

    def set(self, changes):
        self.rules = {name: value for name, value in (self.rules | changes).items() if value}
        return self.ask()

    def take(self, name):
        [setup_id] = [each["id"] for each in self.stored.values() if each["name"] == name]
        self.rules = {}
        return self.ask(wish="take", id=setup_id, rules={})

    def inputs(self):
        return {"files": self.files, "rules": self.rules}

    def ask(self, **use):
        setups = json.loads(json.dumps([*self.stored.values()][::-1]))
        memory = {"setups": setups, "use": self.use | use, "new_id": f"id {len(setups)}"}
        self.reply = answer({"wants": "ratings", "memory": memory, **self.inputs()})
        news = self.reply["setups"]
        self.rules = self.reply["rules"]
        self.use = news["use"]
        if "store" in news:
            self.stored.pop(news["store"]["id"], None)
            self.stored[news["store"]["id"]] = news["store"]
        self.stored.pop(news.get("forget"), None)
        return self

    @property
    def kept(self):
        return {setup["name"]: setup["rules"] for setup in self.stored.values()}

    @property
    def offers(self):
        return {self.stored[setup_id]["name"] for setup_id in self.use["likely"]}

    @property
    def ratings(self):
        return {row[1]: float(row[2]) for row in self.reply["table"]["rows"]}


@pytest.fixture
def tab():
    """A tab in a browser that has the set-up club, with K 10."""
    return Tab({}).open(CLUB).set({"k": "10"})


def book(**sheets):
    made = openpyxl.Workbook()
    for title, text in sheets.items():
        sheet = made.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(","))
    made.save(data := io.BytesIO())
    return data.getvalue()


def league_of(log, **rules):
    files = [{"name": "log.csv", "data": log.encode()}]
    request = {"wants": "league", "files": files, "rules": rules, "league": {"capacity": "20"}}
    return answer(request)["download"]["data"]


def test_a_log_with_no_rules_gets_no_setup():
    assert Tab({}).open(CLUB).kept == {}


def test_a_setup_has_no_game_and_no_rule_of_one_day(tab):
    tab.set({"as of": "2025-03-09", "present": ["Ann", "Cy"]})
    assert "2025-" not in json.dumps(tab.stored)
    assert tab.open(CLUB).rules == {"k": "10", "present": ["Ann", "Cy"]}
    assert tab.ratings == pytest.approx(obvious_elo(GAMES, 10), abs=0.051)


@pytest.mark.parametrize(
    "later",
    [
        CLUB + ",,,,,bring cake\n",
        "Spring season\n" + CLUB,
        "Hall," + CLUB.replace("\n2025", "\nEast,2025"),
        CLUB.replace("White,Black", "Home,Away"),
        CLUB + NEWCOMERS,
        CLUB.replace("03-02,Ben,Cy,0-1", "03-02,Ben,Cy,1-0"),
        HEADER + NEWCOMERS + "".join(ROWS[::-1]),
    ],
    ids=["note", "title", "column", "headers", "newcomers", "correction", "newest first"],
)
def test_its_own_log_is_known_after_a_change(tab, later):
    assert tab.open(later, "other name.csv").rules == {"k": "10"}
    assert tab.reply["setups"]["is_own"]


def test_a_long_log_is_known_after_it_has_grown():
    rows = [f"P{number % 97},Q{number % 89}\n" for number in range(5_000)]
    tab = Tab({}).open("Winner,Loser\n" + "".join(rows[:2_500])).set({"k": "10"})
    assert tab.open("Winner,Loser\n" + "".join(rows)).reply["setups"]["is_own"]


def test_a_renamed_sheet_is_followed_and_a_new_one_is_pointed_out():
    tab = Tab({}).open(book(Cup=CUP, Games=CLUB), "club.xlsx").set({"sheet": "Games", "k": "10"})
    tab.open(book(Cup=CUP, Spring=CLUB), "club.xlsx")
    assert tab.kept == {"club": {"sheet": "Spring", "k": "10"}} and not tab.reply["warnings"]
    [warning] = tab.open(book(Cup=CUP, Spring=CLUB, Autumn=CUP), "club.xlsx").reply["warnings"]
    assert '"Autumn" is new' in warning["text"] and warning["controls"][0]["rule"] == "sheet"


def test_each_sheet_has_its_setup_and_the_app_asks_which():
    data = book(Cup=CUP, Games=CLUB)
    tab = Tab({}).open(data, "club.xlsx").set({"sheet": "Games", "k": "10"})
    tab.set({"sheet": "Cup"}).set({"k": "50"})
    assert tab.kept["club"] == {"sheet": "Games", "k": "10"}
    assert tab.open(data, "club.xlsx").rules == {} and tab.offers == {"club", "club (2)"}
    assert tab.take("club (2)").rules == {"sheet": "Cup", "k": "50"}


def test_a_second_competition_borrows_and_never_overwrites(tab):
    before = json.dumps(tab.stored)
    assert tab.open(CUP, "cup.csv").rules == {"k": "10"} and not tab.reply["setups"]["is_own"]
    assert json.dumps(tab.stored) == before
    assert tab.set({"k": "50"}).kept == {"club": {"k": "10"}, "cup": {"k": "50"}}
    assert tab.open(CLUB).rules == {"k": "10"}
    assert tab.open(CUP).rules == {"k": "50"}
    assert tab.open(CUP.replace("-05-", "-06-")).rules == {} and tab.offers == {"club", "cup"}


def test_a_new_season_takes_over_the_setup_when_asked(tab):
    tab.open(CUP, "autumn.csv").set({"k": "50"}).ask(wish="adopt")
    assert tab.kept == {"club": {"k": "50"}}
    assert tab.open(CUP).reply["setups"]["is_own"]


@pytest.mark.parametrize(
    "other",
    [
        HEADER + "2025-05-01,Joanna,Benny,1-0\n2025-05-01,Lucy,Lucy,1-0\n",
        CUP + NEWCOMERS,
        CUP.replace("White,Black", "Home,Away"),
    ],
    ids=["refused", "mostly strangers", "other headers"],
)
def test_another_clubs_log_gets_nothing_and_changes_nothing(tab, other):
    assert tab.open(other, "theirs.csv").rules == {}
    tab.set({"bad rows": "skip", "title": "Knights"})
    assert tab.kept == {"club": {"k": "10"}, "Knights": {"bad rows": "skip", "title": "Knights"}}


def test_a_setup_that_is_picked_is_only_borrowed(tab):
    assert tab.open(CUP + NEWCOMERS, "open day.csv").offers == {"club"}
    assert tab.take("club").rules == {"k": "10"}
    assert tab.set({"k": "5"}).kept == {"club": {"k": "10"}, "open day": {"k": "5"}}


def test_the_list_of_players_may_come_first(tab):
    tab.open(LIST, "list.csv").set({"present": ["Ann"]}).add(CLUB, "club.csv")
    assert tab.rules == {"k": "10", "present": ["Ann"]} and tab.kept == {"club": tab.rules}


def test_a_file_of_rules_wins_and_makes_one_setup_however_often_it_comes(tab):
    for _ in range(2):
        tab.open("rule,value\nmin games,2\n", "rules.csv").add(CLUB, "club.csv")
        assert tab.kept == {"club": {"k": "10"}, "club (2)": {"min games": "2"}}


def test_two_tabs_on_one_log_keep_each_others_changes(tab):
    Tab(tab.stored).open(CLUB).set({"min games": "2", "k": "12"})
    assert tab.set({"show": "peak"}).set({"show": "", "title": "Rooks"}).kept == {
        "club": {"k": "12", "min games": "2", "title": "Rooks"}
    }


def test_privacy_follows_the_players_and_nobody_else():
    tab = Tab({}).open(WHOLE_NAMES).set({"short names": "on", "listed players": "5"})
    tab.open("Winner,Loser\nAnn Smith,Bo Ek\nCy Tan,Bo Ek")
    assert tab.ratings.keys() == {"Ann S.", "Bo E.", "Cy T."} and len(tab.kept) == 1
    assert tab.rules == {"short names": "on", "listed players": "5"}
    assert "Kept from" in tab.reply["notices"][0]["text"]
    assert "Di Ray" in tab.open("Winner,Loser\nDi Ray,Ed Fox").ratings


def test_privacy_follows_into_a_log_that_was_refused_at_first():
    tab = Tab({}).open(WHOLE_NAMES).set({"short names": "on"})
    assert "refusal" in tab.open("Winner,Loser\nAnn Smith,Bo Ek\nBo Ek,Bo Ek").reply
    assert "Ann S." in tab.set({"bad rows": "skip"}).ratings


def test_privacy_is_switched_off_for_one_log_only():
    tab = Tab({}).open(WHOLE_NAMES).set({"short names": "on"})
    other = "Winner,Loser\nAnn Smith,Bo Ek\nBo Ek,Ann Smith"
    assert "Ann Smith" in tab.open(other).set({"short names": ""}).ratings
    assert "Ann Smith" in tab.open(other).ratings
    assert "Ann S." in tab.open("Home,Away,Score\nBo Ek,Ann Smith,3-1").ratings
    assert tab.open(WHOLE_NAMES).set({"short names": ""}).rules == {}


def test_a_league_keeps_its_own_rules_and_its_players_privacy():
    league = league_of(WHOLE_NAMES, k="20")
    tab = Tab({}).open(WHOLE_NAMES).set({"k": "5", "short names": "on"})
    assert tab.open(league, "league.xlsx").ratings == {"Ann S.": 1510, "Bo E.": 1490}
    assert tab.take("club").rules == {"short names": "on"}

    tab = Tab({}).open(league, "league.xlsx").set({"k": "5", "short names": "on"})
    assert tab.kept == {"league": {"short names": "on"}}
    assert tab.open(league, "league.xlsx").ratings == {"Ann S.": 1510, "Bo E.": 1490}
    assert "Ann S." in tab.open(WHOLE_NAMES).ratings
