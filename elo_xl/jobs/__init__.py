"""Every job, declared once. Each has a module of its name, with its result and its `run`."""

from typing import NamedTuple

from elo_xl.core.rules.rule import Use


class Kind(NamedTuple):
    about: str
    uses: Use
    examples: list[str]


JOBS = {
    "rate": Kind(
        "a leaderboard from a log of games",
        Use.RATE,
        [
            "games.xlsx -o standings.html",
            "games.csv --k 20 --ratings players.csv -o report.xlsx",
            "season.csv --home-advantage 65 --margin on --history --format csv",
        ],
    ),
    "fit": Kind(
        "ratings that ignore the order of games, with intervals",
        Use.FIT,
        ["votes.jsonl", "votes.csv --cluster-column prompt --prior 1 -o ranking.xlsx"],
    ),
    "predict": Kind(
        "the chances in the games not yet played",
        Use.FORECAST,
        ["season.csv", "results.csv fixtures.csv --home-advantage 65"],
    ),
    "simulate": Kind(
        "each side's chance of the title, from the games not yet played",
        Use.FORECAST | Use.SIMULATE,
        [
            'season.csv --points "3;1;0" --home-advantage 65',
            "results.csv fixtures.csv -o odds.html",
        ],
    ),
    "tune": Kind(
        "find the rules that forecast a log best",
        Use.FORECAST,
        ["games.csv", "games.csv -o rules.csv", "games.csv -o tuning.xlsx"],
    ),
    "pair": Kind(
        "who plays whom in the next round",
        Use.FORECAST | Use.PAIR,
        ['games.csv --present "Ann;Ben;Cy;Di"', "club.xlsx --absent Ann --doubles -o round.xlsx"],
    ),
    "teams": Kind(
        "split those present into even teams",
        Use.FORECAST | Use.TEAMS,
        ["games.csv", 'games.csv --teams 3 --apart "Ann;Ben;Cy" --absent Di'],
    ),
}
