"""Someone at the page, without the browser: they see its view and send its commands."""

import json

from liftboy_sim.simulator import Simulator
from liftboy_sim.simulator import Start as Boot
from liftboy_sim.web.commands import run_command
from liftboy_sim.web.page_state import page_state
from liftboy_sim.web.parts_json import Writer
from liftboy_sim.web.table_json import secrets

PERSON = {"name": ""}
COMPUTER = {"level": "easy"}


def replayed(script):
    """The simulator at the end of a saved script. Close it."""
    given, _, lines = script.partition("\n")
    simulator = Simulator(Boot(given=given.removeprefix("given ")))
    simulator.do(lines)
    return simulator


def named(advice, field):
    """What one field of the advice's sentence holds. For a disc's name, that is its colour."""
    value = dict(advice.words.values)[field]
    if field == "colour":
        return dict(value.values)["words"].face
    return value


def parts(whole, look):
    """The parts of this look, however deep."""
    if not isinstance(whole, dict):
        return []
    if whole.get("look") == look:
        return [whole]
    return [found for inner in whole.get("inside", ()) for found in parts(inner, look)]


def text_of(content):
    return content if isinstance(content, str) else "".join(map(text_of, content.get("inside", ())))


class Player:
    def __init__(self, session):
        self.session = session

    def do(self, do, **rest):
        answer = run_command(self.session, {"do": do, **rest})
        self.session.advance(0)
        return answer

    def start(self, game, *seats, **options):
        self.do("start", game=game, seats=list(seats), options=options)

    def press(self, *buttons, seconds=0.1):
        for button in buttons:
            self.do("down", button=button)
            self.wait(seconds)
            self.do("up", button=button)
            self.wait(0.1)

    def undo(self):
        self.press("back", "back")

    def wait(self, seconds):
        self.session.advance(seconds)

    def wait_for(self, *advice):
        for _ in range(300):
            if self.advice in advice:
                return
            self.wait(0.2)
        raise AssertionError(f"the advice stays {self.advice}")

    @property
    def view(self):
        return json.loads(json.dumps(page_state(self.session)))

    @property
    def advice(self):
        advice = self.session.table.advice
        return advice and advice.name

    @property
    def news(self):
        return [item.name for item in self.session.table.news]

    @property
    def state(self):
        return self.session.simulator.record.state

    @property
    def moves(self):
        return self.session.simulator.record.text.splitlines()

    @property
    def pieces(self):
        return self.view["table"]["pieces"]

    def at(self, spot):
        return [piece for piece in self.pieces if piece["spot"] == spot]

    def at_seats(self, look):
        """By seat: what is written in this part of its panel, if anything."""
        panels = parts(self.view["table"]["felt"], "section.seat")
        found = {str(p["data"]["seat"]): "".join(map(text_of, parts(p, look))) for p in panels}
        return {seat: text for seat, text in found.items() if text}

    @property
    def marks(self):
        return self.at_seats("p.marks")

    def layout(self):
        """Where each piece lies, and what is on it."""
        table = self.session.table
        return table.model and {piece.id: (piece.spot, piece.face) for piece in table.pieces}

    def peek(self, spot):
        (piece,) = self.at(spot)
        return piece["face"] or secrets(self.session, Writer("en"))[piece["id"]]["face"]

    def row(self):
        return [self.peek(f"place-{n}") if self.at(f"place-{n}") else None for n in range(1, 7)]

    def ring(self):
        places = (f"place-{n}" for n in range(self.state.lifts + 1))
        return [self.peek(place) if self.at(place) else None for place in places]

    def click(self, spot, face=None):
        (piece,) = (piece for piece in self.at(spot) if face in (None, piece["face"]))
        self.do("click", piece=piece["id"])

    def move(self, spot, to):
        self.do("move", piece=self.at(spot)[0]["id"], to=to)

    def lay(self, seat, passenger):
        held = passenger in self.state.hands[seat - 1]
        self.click(f"{'hand' if held else 'discards'}-{seat}", passenger)

    def choose(self, say=None):
        choice = next(c for c in self.session.table.advice.choices if say in (None, c.name))
        self.do("choose", choice=choice.id)
        self.wait(1.0)

    def finish(self, chance, memory=0.8):
        """Plays on by the advice alone, with a memory that is right this often."""
        for _ in range(4000):
            advice = self.session.table.advice
            if advice is None:  # a chooser or a swap is half done, and the box says so
                self.wait(1)
                self.press("ok")
                continue
            if advice.name in ("won", "shared-win"):
                return
            knows = chance.random() < memory
            if advice.name == "seek":
                row = self.row()
                colour = named(advice, "colour") if knows else chance.choice([c for c in row if c])
                self.click(f"place-{row.index(colour) + 1}")
            elif advice.name.startswith("lay"):
                visited = self.peek(f"place-{self.state.target}")
                seat = self.session.table.model.yet_to_lay()[0]
                self.lay(seat, visited if knows else chance.randint(1, self.state.lifts))
            elif advice.name == "roll":
                self.click("die-0")
            elif advice.name in ("swap", "swap-or-call"):
                self.move("place-1", f"place-{chance.randint(2, 6)}")
            elif advice.choices:
                self.choose()
            self.wait(0.6)
        raise AssertionError(f"the game is stuck at {advice}")
