"""Someone who runs a club through the app's requests, as its script does."""

import io
import json

import openpyxl

from elo_xl.app.entry import answer

EVENING = "2026-03-31T19:45"


def file(name, data):
    return {"name": name, "data": data.encode() if isinstance(data, str) else data}


def entry(first, second, result="first", date="", **more):
    """Give the form of a game, whose sides are texts such as "Ann+Ben"."""
    sides = [side.split("+") for side in (first, second, *more.pop("others", ()))]
    return {"date": date, "sides": sides, "result": result, **more}


class Organiser:
    """Keeps the files, the rules and the edits, and sends them with each request."""

    def __init__(self, *files, rules=None, edits=(), now=EVENING):
        self.files = list(files)
        self.rules = rules or {}
        self.edits = list(edits)
        self.now = now

    @classmethod
    def of_new_club(cls, players="Ann 1600\nBen 1550\nCy 1500\nDee 1450\nEve 1400", play="singles"):
        organiser = cls()
        organiser.do("new club", name="Rooks", players=players, play=play)
        return organiser

    def ask(self, wants, **fields):
        inputs = {"files": self.files, "rules": self.rules, "edits": self.edits, "now": self.now}
        return answer({"wants": wants, **inputs, **fields})

    def get(self, wants, **fields):
        reply = self.ask(wants, **fields)
        assert "refusal" not in reply, reply["refusal"]["text"]
        return reply

    def act(self, action):
        """Do an action, and keep its edit as a browser would. Give the reply."""
        reply = self.get("edit", action=action)
        if "edit" in reply:
            self.edits = [*self.edits, json.loads(json.dumps(reply["edit"]))]
        return reply

    def do(self, do, **fields):
        """Do an action that must give an edit, and give its label."""
        return self.act({"do": do, **fields})["edit"]["label"]

    def refusal(self, do, **fields):
        return self.ask("edit", action={"do": do, **fields})["refusal"]["text"]

    def tonight(self, **fields):
        return self.get("tonight", **fields)["tonight"]

    def games(self, **fields):
        return self.get("games", **fields)["games"]["games"]

    def summaries(self, **fields):
        return [game["summary"] for game in self.games(**fields)]

    def players(self):
        return {each["name"]: each for each in self.get("players")["members"]["players"]}

    def state(self):
        return self.get("games")["club"]

    def boards(self):
        return self.tonight()["rounds"][-1]["boards"]

    def next_round(self, **fields):
        here = [each["name"] for each in self.tonight()["people"] if each["is_here"]]
        return self.do("next round", **{"present": here, **fields})

    def record_all(self, result="first"):
        for board in self.boards():
            self.do("record", game=board["id"], result=result)

    def save(self, **fields):
        """Save, and go on with the saved file. Give the reply."""
        reply = self.get("save", **fields)
        self.files = [file(reply["name"], reply["download"]["data"])]
        self.rules = reply["rules"]
        self.edits = [edit for edit in self.edits if edit["id"] not in reply["saved"]]
        return reply


def typed_in(organiser, change, name=None):
    """Change the organiser's open workbook behind the app's back, as another program would."""
    [opened] = organiser.files
    book = openpyxl.load_workbook(io.BytesIO(opened["data"]))
    change(book)
    stream = io.BytesIO()
    book.save(stream)
    organiser.files = [file(name or opened["name"], stream.getvalue())]
