"""Someone at the page, without the browser: they see its view and send its commands."""

import json

from liftboy_sim.simulator import Simulator
from liftboy_sim.simulator import Start as Boot
from liftboy_sim.web.commands import run_command
from liftboy_sim.web.page_state import page_state
from liftboy_sim.web.table_json import secrets

PERSON = {"name": ""}
COMPUTER = {"level": "easy"}


def replayed(script):
    """The simulator at the end of a saved script. Close it."""
    given, _, lines = script.partition("\n")
    simulator = Simulator(Boot(given=given.removeprefix("given ")))
    simulator.do(lines)
    return simulator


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
        return advice and advice.say

    @property
    def news(self):
        return [item.say for item in self.session.table.news]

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

    def layout(self):
        """Where each piece lies, and what is on it."""
        table = self.session.table
        return table.model and {piece.id: (piece.spot, piece.face) for piece in table.pieces}

    def peek(self, spot):
        (piece,) = self.at(spot)
        return piece["face"] or secrets(self.session.table)[piece["id"]]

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
        choice = next(c for c in self.session.table.advice.choices if say in (None, c.say))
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
            if advice.say in ("won", "shared-win"):
                return
            knows = chance.random() < memory
            if advice.say == "seek":
                row = self.row()
                colour = advice.colour if knows else chance.choice([c for c in row if c])
                self.click(f"place-{row.index(colour) + 1}")
            elif advice.say.startswith("lay"):
                visited = self.peek(f"place-{self.state.target}")
                self.lay(advice.seat, visited if knows else chance.randint(1, self.state.lifts))
            elif advice.say == "roll":
                self.click("die-0")
            elif advice.say in ("swap", "swap-or-call"):
                self.move("place-1", f"place-{chance.randint(2, 6)}")
            elif advice.choices:
                self.choose()
            self.wait(0.6)
        raise AssertionError(f"the game is stuck at {advice}")
