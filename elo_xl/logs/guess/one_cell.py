"""One column that tells who won, and what its words mean there: D is a draw, or a défaite."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

from elo_xl.cells.vocabulary import cells, plain, translations
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values import results
from elo_xl.values.column import Column
from elo_xl.values.results import DRAWN, LOST, UNSETTLED, WON, Outcome
from elo_xl.values.score_lines import as_remark

_LETTER = re.compile(r"([^\W\d])(?:[ ,:]*\d.*)?|\d.*\d ?\(?([^\W\d])\)?")
_HALVES = {"0.5", "0,5"}
_PLAYERS_ENOUGH, _GAMES_ENOUGH = 4, 12  # for whoever stands first to have lost one


def from_one_cell(column: Column, sides: TwoSides, sample: Sample, side: int | None) -> Evidence:
    """`side` is the one that the column's header names."""
    by_name, rules = from_winner(column, sides, sample), sample.rules
    is_long = sum(map(bool, column.cells)) >= _GAMES_ENOUGH
    letters = letters_in(column, is_long and len(sides.seats[0].keys) >= _PLAYERS_ENOUGH)
    has_names = column.is_text or (column.may_be_names and column.shares_names(sides.seats[0]))
    if by_name.columns[1:] and has_names and by_name.is_mostly_read and not letters:
        return by_name
    words = side_words(column, sides, names_a_side=False) | letters
    if column.means("result", "score") or column.name in rules.columns.values():
        words |= dict.fromkeys(cells("true"), WON) | dict.fromkeys(cells("false"), LOST)
    stated = _also_as_remarks(results.stated_words(rules))
    words |= {word: said.for_other_side() if side == 1 else said for word, said in stated.items()}
    read = results.as_a_share if rules.scoring == "share" else results.in_one_cell
    evidence = Evidence.of("result", "score", column, partial(read, sides=words))
    return evidence.for_other_side() if side == 1 else evidence


def _also_as_remarks(stated: dict[str, Outcome]) -> dict[str, Outcome]:
    """Add the spellings by which stated words are known beside a score, as in "2:1 pen."."""
    remarks = {as_remark(word): meaning for word, meaning in stated.items()}
    words = {remark: meaning for remark, meaning in remarks.items() if remark[:1].isalpha()}
    return words | stated


def from_winner(column: Column, sides: TwoSides, sample: Sample, role: str = "winner") -> Evidence:
    words = side_words(column, sides, names_a_side=True)
    evidence = Evidence.of("winner", role, column, partial(results.winner, sides=words))
    coded = sum(key in words for key in column.plain)
    if None in evidence.outcomes or coded <= column.repeats(*sides.seats):
        own, other = sides.teams

        def read(text: str, *seats: str) -> Outcome:
            teams = seats[: len(own)], seats[len(own) :]
            return results.winner_by_name(text, teams, words, sample.keys_in)

        evidence = replace(evidence, columns=(column, *own, *other), read=read)
    return evidence.for_other_side() if role == "loser" else evidence


def side_words(column: Column, sides: TwoSides, names_a_side: bool) -> dict[str, Outcome]:
    words: dict[str, Outcome] = {}
    markers = sides.markers or ("", "")
    for seat, marker, outcome in zip(sides.seats, markers, (WON, LOST), strict=False):
        header, marks = plain(seat.header), translations(marker) - {""}
        teams = (f"{team} {mark}" for team in translations("team") for mark in marks)
        for word in {header, header.replace(" ", ""), *marks, *teams} - {""}:
            spelt = [word] * (len(word) > 1) + [f"{word} {won}" for won in cells("has won")]
            words |= {} if sides.winner_first else dict.fromkeys(spelt, outcome)
    if markers[1] in ("", "opponent"):
        words |= dict.fromkeys(cells("me"), WON) | dict.fromkeys(cells("them"), LOST)
    if "white" in markers:
        words["0-0"] = results.FORFEIT
    return _codes(column.keys, markers, names_a_side) | words


def _codes(keys: set[str], markers: tuple[str, str], names_a_side: bool) -> dict[str, Outcome]:
    """A letter or digit stands for a side only where it can mean nothing else."""
    codes: dict[str, Outcome] = {}
    initials = markers[0][:1], markers[1][:1]
    if names_a_side or ("x" in keys and keys.isdisjoint({"0", *_HALVES})):
        codes |= {"1": LOST, "2": WON} if markers == ("2", "1") else {"1": WON, "2": LOST}
        codes |= {"0": DRAWN} if "2" in keys else {"0": LOST} if keys & _HALVES else {}
        codes["x"] = DRAWN
    is_plain = "home" not in markers and markers != ("a", "b")
    if is_plain and (names_a_side or "b" in keys):
        codes |= {"a": WON, "b": LOST}
    if "d" not in initials and (names_a_side or keys & set(initials) - set("wlp12")):
        codes |= {c: won for c, won in zip(initials, (WON, LOST), strict=True) if c.isalpha()}
    hosts = dict.fromkeys(translations("home"), WON) | dict.fromkeys(translations("away"), LOST)
    if is_plain and keys & {"h", *hosts}:
        codes |= {"h": WON, "a": LOST, **hosts}
    return codes


def letters_in(column: Column, has_losses: bool = False) -> dict[str, Outcome]:
    """Nothing, unless another language's letters explain more of the column than W, D and L."""
    matches = filter(None, map(_LETTER.fullmatch, column.plain))
    counts = Counter(match[1] or match[2] for match in matches)
    explained = {each: sum(map(counts.__getitem__, each)) for each in sorted(cells("letters"))}
    most, filled = max(explained.values()), sum(map(bool, column.plain))
    # Among English results, a v stands for a game that is still to be played.
    english = sum(map(counts.__getitem__, "wdltv" if counts["l"] else "wdlt"))
    if most <= english or most * 2 <= filled:
        return {}
    meanings: dict[str, Outcome] = {}
    best = [each for each in explained if explained[each] == most and len(counts.keys() & each) > 1]
    for letters in [each for each in best if has_losses and each[2] in counts] or best:
        for letter, outcome in zip(letters, (WON, DRAWN, LOST), strict=True):
            meanings[letter] = outcome if meanings.get(letter, outcome) == outcome else UNSETTLED
    # A letter that is not of that set must not be read as English.
    return meanings and dict.fromkeys("wdlt", UNSETTLED) | meanings
