from tests.benchmarks.measure import processes, report
from tests.benchmarks.rate import RIVAL
from tests.support.leagues import seeded_games, write_log


def run(folder):
    votes = (game[1:] for game in seeded_games(1_000_000, 200))
    log = write_log(folder / "votes.csv", votes, ["player", "opponent", "score"])
    rival = RIVAL % 'bradley_terry(log["player"], log["opponent"], winners)'
    ours, theirs = processes(["-m", "elo_xl", "fit", log], ["-c", rival, log])
    yield report("fit with intervals, 1,000,000 votes among 200 models, seconds", ours.seconds)
    yield report(
        "  against pandas with evalica.bradley_terry, without",
        ours.seconds / theirs.seconds,
        most=1,
    )
    for size in (5, 500):
        games = enumerate(seeded_games(1_000_000, 200))
        votes = ((*game[1:], f"prompt {number // size}") for number, game in games)
        write_log(log, votes, ["player", "opponent", "score", "prompt"])
        fit = ["-m", "elo_xl", "fit", log]
        plain, clustered = processes(fit, [*fit, "--cluster-column", "prompt"], repeats=3)
        ratio = clustered.seconds / plain.seconds
        yield report(f"  with clusters of {size} votes, against none", ratio, most=2)
