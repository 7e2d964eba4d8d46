"""Random actions, undos, saves and outside typing, compared with a plain model of the club."""

import random
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import count

import pytest

from tests.support import twin
from tests.support.organiser import Organiser, file, typed_in

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus"]
POINTS = {"first": [1, 0], "draw": [0, 0], "second": [0, 1], "none": None}


@dataclass
class Game:
    day: date
    sides: list
    points: list | None
    round: str = ""
    is_typed: bool = False  # whether its result is in the file, and not only in an edit


@dataclass
class Model:
    """The club as a list of games. Each step changes it, or leaves it if it no longer fits."""

    games: dict = field(default_factory=dict)  # by a serial number, in the order of entry
    new_names: dict = field(default_factory=dict)
    former_names: dict = field(default_factory=dict)  # of each new name, even if it is undone
    k: int = 32

    def name(self, name):
        return self.name(self.new_names[name]) if name in self.new_names else name

    def meant(self, name):
        """Give the player whom a step means by a name that an undone step may have given."""
        known = {*self.everyone(), *map(self.name, self.new_names)}
        players = map(self.name, [name, *self.former_names.get(name, [])])
        return next((player for player in players if player in known), name)

    def as_meant(self, game):
        return replace(game, sides=[[self.meant(name) for name in side] for side in game.sides])

    def sides(self, game):
        return [[self.name(name) for name in side] for side in game.sides]

    def players(self, game):
        return {name for side in self.sides(game) for name in side} - {"BYE"}

    def everyone(self):
        return sorted({name for game in self.games.values() for name in self.players(game)})

    def in_order(self):
        return sorted(self.games.items(), key=lambda item: item[1].day)

    def still_there(self, serial, seen):
        """Give the game that the user saw, if it has the same day and players."""
        game = self.games.get(serial)
        is_same = game and game.day == seen.day and self.sides(game) == self.as_meant(seen).sides
        return game if is_same else None

    def add(self, games):
        self.games |= {serial: self.as_meant(game) for serial, game in games.items()}

    def record(self, serial, seen, points):
        game = self.still_there(serial, seen)
        if game and (game.points in (seen.points, None) or not game.is_typed):
            game.points = points
            game.is_typed = False

    def correct(self, serial, seen, new):
        game = self.still_there(serial, seen)
        if game and game.points == seen.points:
            self.games[serial] = self.as_meant(new)

    def delete(self, serial, seen):
        game = self.still_there(serial, seen)
        if game and (game.points == seen.points or (game.round and game.points is None)):
            del self.games[serial]

    def rename(self, old, new):
        old = self.meant(old)
        is_listed = old in map(self.name, self.new_names)  # a renamed player stays with no game
        if is_listed or old in self.everyone():
            self.new_names[old] = new

    def set_k(self, k):
        self.k = k


class Season:
    """An organiser who does random things, and the model that should follow."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.serials = count(2)
        self.today = date(2026, 3, 31)
        log = "Date,White,Black,Result\n2026-03-01,Ann,Ben,1-0\n"
        self.club = Organiser(file("log.csv", log))
        self.saved = Model({1: Game(date(2026, 3, 1), [["Ann"], ["Ben"]], [1, 0], is_typed=True)})
        self.steps = []  # one for each edit
        self.is_book = False

    @property
    def model(self):
        model = deepcopy(self.saved)
        for method, *arguments in self.steps:
            method(model, *arguments)
        return model

    def do(self, step, action, **fields):
        if "edit" in self.club.act({"do": action, **fields}):
            self.steps.append(step)

    def some_names(self, how_many):
        model = self.model
        return self.random.sample([model.name(name) for name in NAMES], how_many)

    def some_game(self, is_wanted):
        """Give the serial number, the game as the user sees it, and its id; or else None."""
        model = self.model
        pairs = zip(model.in_order(), self.shown(), strict=True)
        found = [(serial, game, view["id"]) for (serial, game), view in pairs if is_wanted(game)]
        if not found:
            return None
        serial, game, game_id = self.random.choice(found)
        game.sides = model.sides(game)
        return serial, game, game_id

    def shown(self):
        pages = self.club.get("games")["games"]["pages"]
        return [game for page in range(pages) for game in self.club.games(page=page)][::-1]

    def new_game(self):
        """Give a game of any kind, and its form. Its points are its own, so it has no twin."""
        sides, size = self.random.choice([(2, 1), (2, 1), (2, 2), (2, 3), (3, 1)])
        names = self.some_names(sides * size)
        points = [next(self.serials), *self.random.choices(range(3), k=sides - 1)]
        self.random.shuffle(points)
        day = self.today - timedelta(self.random.randrange(20))
        game = Game(day, [names[at::sides] for at in range(sides)], points)
        typed = ("-" if sides == 2 else ", ").join(map(str, points))
        return game, {"date": str(day), "sides": game.sides, "result": "typed", "typed": typed}

    def add(self):
        game, form = self.new_game()
        self.do((Model.add, {next(self.serials): game}), "add game", entry=form)

    def correct(self):
        if found := self.some_game(lambda game: not game.round):
            serial, seen, game_id = found
            game, form = self.new_game()
            # It keeps its day or gets one to itself, so that its turn in the day is beyond doubt.
            own_day = date(2026, 1, 1) - timedelta(next(self.serials))
            game.day = self.random.choice([seen.day, own_day])
            form["date"] = str(game.day)
            self.do((Model.correct, serial, seen, game), "correct game", game=game_id, entry=form)

    def delete(self):
        if found := self.some_game(lambda game: True):
            serial, seen, game_id = found
            self.do((Model.delete, serial, seen), "delete game", game=game_id)

    def next_round(self):
        self.today += timedelta(1)  # so that no undo puts two draws into one round
        self.club.now = f"{self.today}T19:00"
        present = self.some_names(self.random.randrange(4, 8))
        play = self.random.choice(["singles", "doubles", "teams"])
        self.club.do("next round", present=present, play=play)
        drawn = self.club.tonight()["rounds"][-1]
        boards = [view["entry"]["sides"] for view in (*drawn["boards"], *drawn["byes"])]
        seated = [name for sides in boards for side in sides for name in side if name != "BYE"]
        assert sorted(seated) == sorted(present)
        games = {next(self.serials): Game(self.today, sides, None, "1") for sides in boards}
        self.steps.append((Model.add, games))

    def record(self):
        if found := self.some_game(lambda game: game.round and ["BYE"] not in game.sides):
            serial, seen, game_id = found
            result = self.random.choice(list(POINTS))
            self.do(
                (Model.record, serial, seen, POINTS[result]), "record", game=game_id, result=result
            )

    def rename(self):
        if everyone := self.model.everyone():
            old = self.random.choice(everyone)
            new = f"{old.split()[0]} {next(self.serials)}"
            former_names = self.saved.former_names
            former_names[new] = [*former_names.get(old, []), old]
            self.do((Model.rename, old, new), "rename player", player=old, name=new)

    def set_k(self):
        if not any(step[0] is Model.set_k for step in self.steps):
            k = self.random.choice([10, 20, 40])
            self.do((Model.set_k, k), "set rules", rules={"k": str(k)})

    def undo(self):
        if self.steps:
            at = self.random.randrange(len(self.steps))
            del self.steps[at]
            self.club.edits = self.club.edits[:at] + self.club.edits[at + 1 :]

    def save(self):
        self.saved = self.model
        for game in self.saved.games.values():
            game.is_typed = True
        self.steps = []
        self.is_book = True
        edits = self.club.edits
        saved = self.club.save()["saved"]
        # A browser that crashed at once would offer the edits again.
        self.club.edits = [edit for edit in edits if edit["id"] in saved]
        self.check()
        self.club.edits = []

    def type_and_sort(self):
        """Type a result for a saved board and shuffle the rows, under the unsaved edits."""
        if not self.is_book:
            return
        views = Organiser(*self.club.files).games()[::-1]
        rows = {
            serial: view["row"]
            for (serial, _), view in zip(self.saved.in_order(), views, strict=True)
        }
        boards = [
            at for at, game in self.saved.games.items() if game.round and ["BYE"] not in game.sides
        ]
        serial = self.random.choice(boards) if boards else None

        def change(book):
            sheet = book["Games"]
            if serial:
                points = self.saved.games[serial].points = [next(self.serials), 1]
                sheet.cell(rows[serial], 4).value = "{}-{}".format(*points)
            values = [[cell.value for cell in sheet[row]] for row in rows.values()]
            self.random.shuffle(values)
            for row, cells in zip(rows.values(), values, strict=True):
                for cell, value in zip(sheet[row], cells, strict=True):
                    cell.value = value

        typed_in(self.club, change)

    def check(self):
        model = self.model
        games = [game for _, game in model.in_order()]
        wanted = [(str(game.day), model.sides(game), bool(game.points)) for game in games]
        shown = [
            (view["date"], view["entry"]["sides"], view["status"] == "played")
            for view in self.shown()
        ]
        assert shown == wanted
        matches = [
            twin.Match(game.day, model.sides(game), game.points) for game in games if game.points
        ]
        ratings = {name: row[0] for name, row in twin.table(matches, model.k).items()}
        rows = self.club.get("ratings")["table"]["rows"]
        at = 1 if rows and any(row[0].isdigit() for row in rows) else 0
        rated = {row[at]: float(row[at + 1]) for row in rows if row[at + 2] != "0"}
        assert rated == pytest.approx(ratings, abs=0.051)

    def run(self, steps, saves_every):
        actions = [self.add, self.next_round, self.record, self.record, self.record]
        actions += [
            self.add,
            self.correct,
            self.delete,
            self.rename,
            self.set_k,
            self.undo,
            self.undo,
        ]
        for step in range(1, steps + 1):
            self.random.choice(actions)()
            if step % saves_every == 0:
                self.save()
            elif step % saves_every == saves_every // 2:
                self.type_and_sort()
            self.check()


def test_random_actions_and_undos():
    Season(seed=0).run(steps=30, saves_every=100)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_random_actions_with_saves_and_outside_typing(seed):
    Season(seed).run(steps=60, saves_every=20)
