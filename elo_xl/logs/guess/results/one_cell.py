"""One column that tells who won, and what its words mean there: D is a draw, or a défaite."""

import re
from collections import Counter
from collections.abc import Set
from dataclasses import replace
from functools import partial

from elo_xl.cells.vocabulary import cells, plain, translations
from elo_xl.core.outcomes import TO_FIRST, TO_NEITHER
from elo_xl.core.problems import or_none_if_refused
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values import results
from elo_xl.values.column import Column
from elo_xl.values.header import Markers
from elo_xl.values.non_names import is_qualifier
from elo_xl.values.results import DRAWN, LOST, UNSETTLED, WON, Outcome
from elo_xl.values.score_lines import as_remark

Meanings = dict[str, Outcome]  # for the first side, by word
# A letter alone, or before or after a score.
_LETTER = re.compile(r"([^\W\d])(?:[ ,:]*\d.*)?|\d.*\d ?\(?([^\W\d])\)?")
_HALVES = {"0.5", "0,5"}
# With this many, whoever stands first has surely lost a game.
_PLAYERS_ENOUGH = 4
_GAMES_ENOUGH = 12


def from_one_cell(column: Column, sides: TwoSides, sample: Sample, side: int | None) -> Evidence:
    """Give a way to read the first side's result from one column of results or winners' names.

    `side` is 0 or 1 if the header says whose result it is, as "Away result" does, and else None.
    """
    rules = sample.rules
    first_seat = sides.seats[0]
    is_long = sum(map(bool, column.cells)) >= _GAMES_ENOUGH
    letters = letters_in(column, has_losses=is_long and len(first_seat.keys) >= _PLAYERS_ENOUGH)
    of_winners = from_winner(column, sides, sample)
    goes_by_names = len(of_winners.columns) > 1
    has_names = column.is_text or (column.may_be_names and column.shares_names(first_seat))
    if goes_by_names and has_names and of_winners.is_mostly_read and not letters:
        return of_winners
    words = side_words(column, sides, names_a_side=False) | letters
    if column.means("result", "score") or column.name in rules.columns.values():
        words |= dict.fromkeys(cells("true"), WON) | dict.fromkeys(cells("false"), LOST)
    for word, meaning in _also_as_remarks(results.stated_words(rules)).items():
        # The second side's column is reversed below, but a stated meaning is the first side's.
        words[word] = meaning.for_other_side() if side == 1 else meaning
    read = results.as_a_share if rules.scoring == "share" else results.in_one_cell
    evidence = Evidence.of("result", "score", column, partial(read, sides=words))
    return evidence.for_other_side() if side == 1 else evidence


def _also_as_remarks(stated: Meanings) -> Meanings:
    """Add to the words that the user gave a meaning their spellings without dots or brackets.

    That is how a word is looked up when it follows a score, as in "2:1 pen.".
    """
    remarks = {as_remark(word): meaning for word, meaning in stated.items()}
    words = {remark: meaning for remark, meaning in remarks.items() if remark[:1].isalpha()}
    return words | stated


def from_winner(column: Column, sides: TwoSides, sample: Sample, role: str = "winner") -> Evidence:
    """Give a way to read the first side's result from a column that names the winner.

    A cell may hold a player's name, or a word such as Home. With the `role` "loser", the column
    names the loser.
    """
    words = side_words(column, sides, names_a_side=True)
    evidence = Evidence.of("winner", role, column, partial(results.winner, sides=words))
    told_by_words = sum(key in words for key in column.plain)
    if None in evidence.outcomes or told_by_words <= column.repeats(*sides.seats):
        first_team, second_team = sides.teams

        def read(text: str, *seats: str) -> Outcome:
            teams = seats[: len(first_team)], seats[len(first_team) :]
            try:
                return results.winner_by_name(text, teams, words, sample.keys_in)
            except results.UnknownWordError:
                # A stranger may be whom "Winner of game 3" stands for. The scan will see to that.
                for team, outcome in zip(teams, (WON, LOST), strict=True):
                    if is_qualifier(team[0]):
                        return outcome
                raise

        evidence = replace(evidence, columns=(column, *first_team, *second_team), read=read)
    return evidence.for_other_side() if role == "loser" else evidence


def from_order_of_names(beside: Evidence | None) -> Evidence:
    """Give a way to read results in a log with Winner and Loser columns, so the first side won.

    `beside` reads any column of results or scores, which may yet say that a game was drawn,
    forfeited, not played or a bye.
    """
    if not beside:
        return Evidence("winner", (), lambda: WON, "first")

    def read(*texts: str) -> Outcome:
        result = or_none_if_refused(beside.read, *texts)
        readings = result, results.WORDS.get(plain(texts[0]))
        if DRAWN in readings:
            return DRAWN
        if any(reading and reading.is_forfeit for reading in readings):
            return results.forfeited(result if result and result.award == TO_NEITHER else WON)
        if results.UNPLAYED in readings:
            return results.UNPLAYED
        return results.BYE._replace(award=TO_FIRST) if results.BYE in readings else WON

    word = None if beside.has_points else beside.word
    return Evidence("winner", beside.columns, read, "first", word=word)


def side_words(column: Column, sides: TwoSides, names_a_side: bool) -> Meanings:
    """Give the first side's result for each text that may name a winner, such as "white wins".

    `names_a_side` is whether the column's header says that it names one, as Winner does. Then bare
    codes such as 1, 2, A and B count too.
    """
    words: Meanings = {}
    markers = sides.markers or ("", "")
    if not sides.winner_first:
        for seat, marker, outcome in zip(sides.seats, markers, (WON, LOST), strict=False):
            words |= dict.fromkeys(_ways_to_name(seat, marker), outcome)
    if markers[1] in ("", "opponent"):
        words |= dict.fromkeys(cells("me"), WON) | dict.fromkeys(cells("them"), LOST)
    if "white" in markers:
        words["0-0"] = results.FORFEIT
    digits = _digit_codes(column.keys, markers, names_a_side)
    letters = _letter_codes(column.keys, markers, names_a_side)
    return digits | letters | words


def _ways_to_name(seat: Column, marker: str) -> list[str]:
    """List the texts that say that one side won, such as "home", "team a" or "white wins".

    `seat` is that side's column of names, and `marker` is its word in the headers, such as "home".
    A lone letter is not enough.
    """
    header = plain(seat.header)
    markers = translations(marker) - {""}
    teams = [f"{team} {word}" for team in translations("team") for word in markers]
    names = {header, header.replace(" ", ""), *markers, *teams} - {""}
    alone = [name for name in names if len(name) > 1]
    return alone + [f"{name} {has_won}" for name in names for has_won in cells("has won")]


def _digit_codes(keys: Set[str], markers: Markers, names_a_side: bool) -> Meanings:
    """Give the first side's result for 1, X and 2, if a column uses those to say who won.

    `keys` are its distinct cells, and `markers` are the sides' words in the headers. `names_a_side`
    is whether it is headed like Winner. If not, it must have an X, and no 0 or half.
    """
    is_like_the_pools = "x" in keys and keys.isdisjoint({"0", *_HALVES})
    if not (names_a_side or is_like_the_pools):
        return {}
    codes = {"1": LOST, "2": WON} if markers == ("2", "1") else {"1": WON, "2": LOST}
    if "2" in keys:
        codes["0"] = DRAWN
    elif keys & _HALVES:
        codes["0"] = LOST
    return codes | {"x": DRAWN}


def _letter_codes(keys: Set[str], markers: Markers, names_a_side: bool) -> Meanings:
    """Give the first side's result for letters that may name the winner, as A and B, or H and A.

    `keys` are the column's distinct cells. `markers` are the sides' words in the headers, such as
    ("red", "blue"), whose initials may serve too. `names_a_side` is whether it is headed like
    Winner.
    """
    codes: Meanings = {}
    is_a_free = "home" not in markers and markers != ("a", "b")  # no marker begins with it
    if is_a_free and (names_a_side or "b" in keys):
        codes |= {"a": WON, "b": LOST}
    initials = markers[0][:1], markers[1][:1]
    unmistakable = set(initials) - set("wlp12")  # those are also results, or mean postponed
    if "d" not in initials and (names_a_side or keys & unmistakable):
        for initial, outcome in zip(initials, (WON, LOST), strict=True):
            if initial.isalpha():
                codes[initial] = outcome
    venues = dict.fromkeys(translations("home"), WON) | dict.fromkeys(translations("away"), LOST)
    if is_a_free and keys & {"h", *venues}:
        codes |= {"h": WON, "a": LOST, **venues}
    return codes


def letters_in(column: Column, has_losses: bool = False) -> Meanings:
    """Give what a column's letters mean, if they are another language's for win, draw and loss.

    Give none if W, D and L explain as much of it. `has_losses` is whether the log is so long that
    the letter for a loss must be in it.
    """
    matches = [_LETTER.fullmatch(cell) for cell in column.plain]
    counts = Counter(match[1] or match[2] for match in matches if match)

    def explained_by(letters: str) -> int:
        return sum(counts[letter] for letter in letters)

    alphabets = sorted(cells("letters"))  # each has a letter for a win, a draw and a loss
    most = max(map(explained_by, alphabets))
    # Among English results, a v stands for a game that is still to be played.
    english = explained_by("wdltv" if counts["l"] else "wdlt")
    filled = sum(map(bool, column.plain))
    if most <= english or most * 2 <= filled:
        return {}
    best = [
        letters
        for letters in alphabets
        if explained_by(letters) == most and len(counts.keys() & letters) > 1
    ]
    with_a_loss = [letters for letters in best if has_losses and letters[2] in counts]
    meanings = _agreed_meanings(with_a_loss or best)
    # A letter that is not of that alphabet must not be read as English.
    return dict.fromkeys("wdlt", UNSETTLED) | meanings if meanings else {}


def _agreed_meanings(alphabets: list[str]) -> Meanings:
    """Give each letter's result, from sets of letters for win, draw and loss, such as "vnd".

    A letter on which the sets differ is UNSETTLED.
    """
    meanings: Meanings = {}
    for letters in alphabets:
        for letter, outcome in zip(letters, (WON, DRAWN, LOST), strict=True):
            is_agreed = meanings.get(letter, outcome) == outcome
            meanings[letter] = outcome if is_agreed else UNSETTLED
    return meanings
