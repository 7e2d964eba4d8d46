"""The rules of rating hold in the games that a simulation plays. Chances are worked by hand."""

import pytest

import elo_xl


def chance(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def first_chances(games, **rules):
    result = elo_xl.simulate(games, runs=40_000, **rules)
    return {
        row.player: places[0] for row, places in zip(result.outlook, result.places, strict=True)
    }


@pytest.mark.parametrize(("neutral", "lead"), [("yes", 0), ("no", 200)])
def test_home_advantage_does_not_count_at_a_neutral_venue(neutral, lead):
    games = [
        ("Home", "Away", "Score", "Neutral"),
        ("Ash", "Elm", 1, "no"),
        ("Elm", "Ash", 1, "no"),
        ("Ash", "Elm", "", neutral),
    ]
    found = first_chances(games, k=0, home_advantage=200)
    assert found["Ash"] == pytest.approx(chance(lead), abs=0.01)


def test_provisional_k_ends_among_the_simulated_games():
    """Ash and Elm are new, and only their first game moves their ratings: by 100 each."""
    games = [("Home", "Away", "Score"), ("Oak", "Yew", 1), *[("Ash", "Elm", "")] * 8]
    result = elo_xl.simulate(games, runs=40_000, k=0, provisional_games=1, provisional_k=200)
    [ash] = [at for at, row in enumerate(result.outlook) if row.player == "Ash"]
    # Ash can be last only by losing all eight, and then shares that place with Yew.
    loses_all = 0.5 * chance(200) ** 7
    assert result.places[ash][-1] == pytest.approx(loses_all / 2, abs=0.004)
