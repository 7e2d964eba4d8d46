"""The pages in Chromium, opened from a file with the network off."""

import pytest

import elo_xl
from tests.support.browser import DESKTOP, PHONE, assert_usable, opened
from tests.support.leagues import grid, obvious_elo, seeded_games
from tests.support.needs import shared

pytestmark = pytest.mark.slow
HEADER = ("Date", "Player", "Opponent", "Score", "Event")
ODD = [
    "</script><script>alert(1)</script>",
    '<img src="https://example.invalid/x" onerror=alert(2)>',
    "A&B=C#D%20+E?",
    "__proto__",
    'O\'Neil "{{7*7}}" `${1}` <!--',
    "Wolfeschlegelsteinhausenbergerdorff" * 3,
    "Zoë 王 שלום",
]
GAMES = [
    (*game, ["Blitz", "Rapid & <slow>"][at % 2]) for at, game in enumerate(seeded_games(400, 40))
]


def odd_log():
    games = [
        (day, ODD[int(a[-1])], ODD[int(b[-1])], score, ODD[at % 2])
        for at, (day, a, b, score) in enumerate(seeded_games(60, 7))
    ]
    return [HEADER, *games, ("2030-01-01", ODD[5], ODD[0], "", ODD[0])]


@pytest.fixture
def saved(tmp_path):
    def saved(result):
        result.save(tmp_path / "page.html", force=True)
        return tmp_path / "page.html"

    return saved


def shown(page, selector):
    return [
        " ".join(text.split()) for text in page.locator(f"{selector}:visible").all_inner_texts()
    ]


def facts(page):
    return dict(zip(page.locator("dt").all_text_contents(), shown(page, "dd"), strict=True))


def test_a_players_page_has_an_address_and_a_way_back(browser, saved):
    result = elo_xl.rate([HEADER, *GAMES], by="Event")
    with opened(browser, saved(result)) as page:
        assert shown(page, "td.rating") == [f"{r:.1f}" for r in result.ratings.values()]
        row = result.leaderboard[30]
        link = page.locator("tbody:visible").get_by_role("link", name=row.player, exact=True)
        link.focus()
        top = page.evaluate("scrollY")
        page.keyboard.press("Enter")
        page.wait_for_selector("#player h2:focus")
        told = facts(page)
        assert [told[name] for name in ("Rank", "Rating", "Peak", "Won, drawn, lost")] == [
            "31",
            f"{row.rating:.1f}",
            f"{row.peak:.1f}",
            f"{row.wins}–{row.draws}–{row.losses}",
        ]
        page.get_by_role("button", name="Show more").first.click()
        own = [game for game in result.history if row.player in (game.player, game.opponent)]
        changes = [
            (g.player_after - g.player_before) * (1 if g.player == row.player else -1) for g in own
        ]
        listed = shown(page, '[aria-label="Latest games"] td:last-child')
        assert [float(text.replace("−", "-")) for text in listed] == [
            round(c, 1) for c in changes[::-1]
        ]
        address = page.url
        page.go_back()
        page.wait_for_selector(".standings a:focus")
        assert page.evaluate("scrollY") == top > 0 and shown(page, "a:focus") == [row.player]
        page.goto("about:blank")
        page.goto(address)
        assert shown(page, "h2") == [row.player] and row.player in page.title()


def test_tabs_and_search(browser, saved):
    with opened(browser, saved(elo_xl.rate([HEADER, *GAMES], by="Event")), DESKTOP) as page:
        page.get_by_role("link", name="Rapid & <slow>").click()
        page.wait_for_selector("[aria-current]:has-text('Rapid')")
        ratings = obvious_elo([game[1:4] for game in GAMES[1::2]])
        assert shown(page, "td.rating") == [f"{r:.1f}" for r in sorted(ratings.values())[::-1]]
        page.get_by_role("searchbox").fill("nobody")
        assert shown(page, "[role=status]") == ["No name matches in this table."]
        page.get_by_role("searchbox").fill("37 PLÄY")
        assert shown(page, "tbody .name") == ["Player 37"]
        page.keyboard.press("Enter")
        page.wait_for_selector("#player h2")
        assert facts(page)["Rating"] == f"{ratings['Player 37']:.1f}"
        page.locator("#player").get_by_role("link", name="Blitz").click()
        page.wait_for_selector("#player [aria-current]:has-text('Blitz')")
        blitz = obvious_elo([game[1:4] for game in GAMES[::2]])
        assert facts(page)["Rating"] == f"{blitz['Player 37']:.1f}"


def test_odd_names_stay_text(browser, saved):
    with opened(browser, saved(elo_xl.rate(odd_log(), by="Event", title=ODD[0]))) as page:
        assert shown(page, "h1") == [ODD[0]] and sorted(shown(page, "tbody .name")) == sorted(ODD)
        page.get_by_role("navigation").get_by_role("link", name=ODD[1]).click()
        for name in ODD:
            page.locator("tbody:visible").get_by_role("link", name=name, exact=True).click()
            page.wait_for_selector("#player h2")
            assert shown(page, "#player h2") == [name] and not page.locator("img").count()
            page.locator(".back").click()
            page.wait_for_selector("#player", state="hidden")
        page.evaluate("location.hash = '#player=<img src=x>%'")
        page.get_by_text("no such player").wait_for()


def test_with_no_script_every_table_is_there(browser, saved):
    path = saved(elo_xl.rate([HEADER, *GAMES], by="Event"))
    with opened(browser, path, java_script_enabled=False) as page:
        assert len(shown(page, "td.rating")) == 120 and not shown(page, "input")
        page.get_by_role("link", name="Rapid & <slow>").click()
        assert shown(page, ":target h2") == ["Rapid & <slow> · 200 games"]


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (PHONE, "dark"), (DESKTOP, "dark")])
def test_every_page_is_usable(browser, saved, size, scheme):
    race = grid(f"1st,2nd,3rd,4th / A,B,{ODD[5]},D / B,A,D,{ODD[5]}")
    doubles = [("Winner", "Loser"), (f"A+{ODD[5]}", "C+D"), ("A+C", "E+D")]
    for result in [
        elo_xl.rate(odd_log(), by="Event", title=ODD[5], min_games=17, show="win rate;performance"),
        elo_xl.rate(race, provisional_games=5),
        elo_xl.rate(doubles, team_separator="+"),
        elo_xl.fit(odd_log(), by="Event"),
        elo_xl.pair(doubles, team_separator="+", doubles=True),
        *(job(odd_log()) for job in (elo_xl.predict, elo_xl.pair, elo_xl.teams, elo_xl.tune)),
    ]:
        with opened(browser, saved(result), size, color_scheme=scheme) as page:
            assert_usable(page)
            for link in page.locator(".standings a:visible").all()[:1]:
                link.click()
                page.wait_for_selector("#player h2")
                assert_usable(page)


def test_a_century_of_football(browser, saved):
    result = elo_xl.rate(shared("data/nfl_games.csv"))
    row = max(result.leaderboard, key=lambda row: row.games)
    with opened(browser, saved(result), fragment=f"#player={row.player}") as page:
        assert facts(page)["Games"] == f"{row.games:,}"
        assert f"highest {row.peak:.1f}" in page.locator(".chart").get_attribute("aria-label")
        assert len(page.locator("polyline").get_attribute("points").split()) == row.games + 1
