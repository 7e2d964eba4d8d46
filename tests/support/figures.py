"""The specified answers for 1650 against 1780, K 32 and a win, and inputs with no one solution."""

BY_RATING = [691.949, 1021.665, 1349.884, 1671.722, 1987.688, 2311.446, 2640.225]
WEAKER = [1178.619, 1415.430, 1654.488, 1898.708, 2145.299]
STRONGER = [1186.933, 1434.221, 1680.873, 1925.283, 2164.620]

UNSOLVABLE = [
    ("rating", 2000, (1500, 1500, 1000, 1), "several ratings"),
    ("opponent_rating", 1632, (1600, 1800, 32, 1), "no opponent"),
    ("opponent_rating", 1590, (1600, 1800, 32, 1), "no opponent"),
    ("opponent_rating", 1600, (1600, 1800, 0, 1), "every opponent"),
    ("k", 1590, (1600, 1800, 32, 1), "no k"),
    ("k", 1610, (1600, 1600, 32, 0.5), "no k"),
    ("k", 1600, (1600, 1600, 32, 0.5), "every k"),
    ("score", 1630, (1600, 1800, 32, 1), "no score"),
    ("score", 1601, (1600, 1800, 0, 1), "no score"),
    ("score", 1600, (1600, 1800, 0, 1), "every score"),
]
