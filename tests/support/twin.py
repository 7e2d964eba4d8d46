"""Elo for any game, a pair of sides at a time. Slow, and shares no code with the package."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from statistics import mean


@dataclass(frozen=True)
class Match:
    day: date
    sides: list[list[str]]
    points: list[int]  # more is better
    count: int = 1


def chance(own, other):
    return 1 / (1 + 10 ** ((other - own) / 400))


def result(own, other):
    return 1 if own > other else 0 if own < other else 0.5


def scores(own, other, scoring):
    """One score for each game that a pair of sides is taken to have played."""
    if scoring == "each":
        return [1] * own + [0] * other
    if scoring == "share" and own + other:
        return [own / (own + other)]
    return [result(own, other)]


def letters(own, others, scoring):
    if scoring == "each":
        return "W" * own + "L" * others[0]
    return {1: "W", 0.5: "D", 0: "L"}[result(own, max(others))]


def periods(matches, period):
    start = {
        "day": lambda day: day,
        "week": lambda day: day.toordinal() - day.weekday(),
        "month": lambda day: (day.year, day.month),
    }
    if period == "game":
        return [[match] for match in matches]
    return [list(group) for _, group in groupby(matches, lambda match: start[period](match.day))]


def k_for(games, rating, k, steps, top):
    """Give the K of a player who has this many games and this rating."""
    for limit, step_k in steps:
        if games < limit:
            return step_k
    if top and rating >= top[0]:
        return top[1]
    return k


def surprises(side, own, rivals, ratings, scoring):
    """Give the score less the expected score, for each game of a side against each rival."""
    found = []
    for rival, other in rivals:
        rating = mean(ratings[name] for name in side)
        rival_rating = mean(ratings[name] for name in rival)
        expected = chance(rating, rival_rating)
        found += [score - expected for score in scores(own, other, scoring)]
    return found


def table(matches, k=32, steps=(), top=None, period="game", scoring="result"):
    """Give {name: (rating, games, wins, draws, losses, peak)}.

    `steps` is pairs of (games, K), and `top` is (rating, K).
    """
    ratings = defaultdict(lambda: 1500)
    peaks = defaultdict(lambda: 1500)
    records = defaultdict(str)
    for group in periods(matches, period):
        changes = defaultdict(float)
        for match in group:
            entries = list(zip(match.sides, match.points, strict=True))
            for side, own in entries:
                rivals = [entry for entry in entries if entry[0] != side]
                rival_points = [points for _, points in rivals]
                for name in side:
                    player_k = k_for(len(records[name]), ratings[name], k, steps, top)
                    for surprise in surprises(side, own, rivals, ratings, scoring) * match.count:
                        changes[name] += player_k / len(rivals) * surprise
                    records[name] += letters(own, rival_points, scoring) * match.count
        for name, change in changes.items():
            ratings[name] += change
            peaks[name] = max(peaks[name], ratings[name])
    return {
        name: (ratings[name], len(record), *map(record.count, "WDL"), peaks[name])
        for name, record in records.items()
    }
