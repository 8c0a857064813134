"""People at a table, for tests: they keep their own pieces and scores, and work the box."""

from dataclasses import replace
from random import Random

from liftboy.events import COLOURS
from liftboy.ui.tunes import tune
from liftboy_sim import testing
from liftboy_sim.simulator import Parts


class Table(testing.Table):
    """The table that the package ships, plus what only the firmware's own tests may reach."""

    def __init__(self, *game, start=None, **options):
        """With any arguments, it starts at once. `start` holds more of them."""
        super().__init__()
        self.on_frame = None
        if game or start or options:
            self.start(*game, **start or {}, **options)

    def start(self, *game, data=None, parts=None, new_box=False, **options):
        """Also takes a folder for the store, any of the simulator's `Parts`, and `--new-box`."""
        self._data, self._parts, self._new_box = data, Parts(**parts or {}), new_box
        super().start(*game, **options)

    def _switch_on(self, start, _parts):
        super()._switch_on(replace(start, data=self._data, new_box=self._new_box), self._parts)
        self.frames, self.tones, self.lines = [], [], []
        self.simulator.on_frame = self._keep_frame
        self.bench.on_tone = lambda hertz: self.tones.append((self.clock.now(), hertz))
        self.simulator.wait(0)

    def _keep_frame(self):
        self.frames.append((self.clock.now(), self.bench.panel.memory, self.screen.text))
        if self.on_frame:
            self.on_frame()

    def _play(self, line):
        super()._play(line)
        self.lines.append(line)

    @property
    def simulator(self):
        return self._simulator

    @property
    def bench(self):
        return self.simulator.bench

    @property
    def clock(self):
        return self.simulator.clock

    @property
    def runtime(self):
        return self.simulator.runtime

    @property
    def step(self):
        return self.runtime.box.match.position.step

    @property
    def moves(self):
        return [self.record.game.write_move(move) for move in self.record.moves]

    @property
    def saved(self):
        return self.runtime.box.saved

    def showed(self, words):
        return any(testing.Screen(text).says(words) for _time, _memory, text in self.frames)

    def sounds(self, lines):
        """The pitches that these lines bring."""
        self.simulator.wait(0)
        before = len(self.tones)
        self.do(lines)
        return [hertz for _time, hertz in self.tones[before:] if hertz]


def undo(table):
    table.press("back", "back")


def pause(table):
    table.hold("back")


def cut_and_resume(table):
    table.cut_power()
    table.press("ok")


def spell(table, letters):
    """At the speller: moves along the keys to each letter in turn, and adds it."""
    for letter in letters.upper():
        while _key_under_cursor(table) != letter:
            table.press("right")
        table.press("ok")


def _key_under_cursor(table):
    keys = [text for text in table.screen.text[2:] if len(text) == 1][:9]
    return keys[4]


def reveal(table, passenger):
    """In Paternoster: counts down, and taps the lift."""
    table.press("ok")
    table.wait(3)
    table.tap_lift(passenger)


def sit_down(table, *colours):
    """At the seating screen: these players join, and say that nobody else will."""
    table.press(*colours, "ok")


class BlackoutPeople:
    """Plays by the rulebook's defaults, or with `after-find pass`."""

    def __init__(self, table, seed=1, tap=True):
        self.table, self.random, self.tap = table, Random(seed), tap
        self.scores = [0] * table.record.setup.players

    def play(self):
        table, setup = self.table, self.table.record.setup
        for number in range(setup.players * setup.number("laps")):
            self.round((setup.first - 1 + number) % setup.players)
        best = max(self.scores)
        assert table.record.summary["scores"] == self.scores
        return [seat for seat, score in enumerate(self.scores, 1) if score == best]

    def round(self, confuser):
        table, random, setup = self.table, self.random, self.table.record.setup
        row = random.sample(COLOURS, 6)
        tracked = setup.options["track"] == "yes"
        for disc in row * tracked:
            table.do(f"tap disc {disc}" if self.tap else f"press {disc.number}")
        table.do(f"press ok; wait {setup.number('seconds')}")
        for _ in range(setup.number("swaps") * tracked):
            one, other = random.sample(range(1, 7), 2)
            table.do(f"press {one}; press {other}")
        seekers = [(confuser + n) % setup.players for n in range(1, setup.players)]
        while len(row) > 1:
            called = random.choice(row)
            table.do(f"press {called.number}")
            while (turned := called if random.random() < 0.5 else random.choice(row)) != called:
                table.do(f"tap disc {turned}" if self.tap else "press left")
                seekers.append(seekers.pop(0))
            table.do(f"tap disc {called}" if self.tap else "press right")
            row.remove(called)
            self.scores[seekers[0]] += 2 if len(row) == 1 else 1
            if setup.options["after-find"] == "pass":
                seekers.append(seekers.pop(0))


class PaternosterPeople:
    """They lay discards now and then, and spend and cancel the arrows that those earn."""

    def __init__(self, table, seed=1, tap=True, sealed=(), recall=0.8):
        setup = table.record.setup
        self.table, self.random, self.tap = table, Random(seed), tap
        self.sealed, self.recall = sealed, recall
        self.lifts, self.supply = setup.number("passengers"), setup.number("arrows")
        self.ring = [None, *self.random.sample(range(1, self.lifts + 1), self.lifts)]
        self.seats = list(range(setup.first, setup.players + 1)) + list(range(1, setup.first))
        self.hands = {seat: set(range(1, self.lifts + 1)) for seat in self.seats}
        self.arrows = dict.fromkeys(self.seats, 0)
        self.real_die = setup.options["die"] == "table"

    def play(self):
        if not self.real_die:
            self.table.do("press ok")
        while all(self.hands.values()):
            self.turn()
        summary = self.table.record.summary
        assert summary["hands"] == [sorted(self.hands[seat]) for seat in sorted(self.seats)]
        assert summary["arrows"] == [self.arrows[seat] for seat in sorted(self.seats)]
        assert summary["gap"] == self.ring.index(None)
        return sorted(seat for seat, hand in self.hands.items() if not hand)

    def turn(self):
        table, random = self.table, self.random
        if self.real_die:
            table.do(f"press {random.randint(1, 6)}")
        place = gap = self.ring.index(None)
        for _ in range(table.record.state.pips + self.steer()):
            place = (place + 1) % len(self.ring)
            place = (place + 1) % len(self.ring) if place == gap else place
        passenger = self.ring[place]
        cards = {
            seat: passenger if random.random() < self.recall else random.randint(1, self.lifts)
            for seat in self.seats
        }
        for seat in self.sealed:
            table.do(f"tap card {seat} {cards[seat]}")
        table.do("wait 3" if len(self.sealed) == len(self.seats) else "press ok; wait 3")
        if self.tap:
            table.do(f"tap lift {passenger}")
        else:
            self.dial(passenger)
        for seat, card in cards.items():
            self.settle(seat, card, passenger)
        table.do("press ok")
        self.ring[gap], self.ring[place] = passenger, None
        self.seats.append(self.seats.pop(0))

    def steer(self):
        roller, *others = self.seats
        if not self.arrows[roller] or self.random.random() < 0.5:
            return 0
        self.spend(roller, "press right")
        rival = next((seat for seat in others if self.arrows[seat]), None)
        if rival and self.random.random() < 0.3:
            self.spend(rival, f"press {rival}")
            return 0
        return 1

    def spend(self, seat, line):
        self.table.do(line)
        self.arrows[seat] -= 1
        self.supply += 1

    def dial(self, number):
        for _ in range((number - self.table.step.choice) % self.lifts):
            self.table.do("press right")
        self.table.do("press ok")

    def settle(self, seat, card, passenger):
        hand, silent = self.hands[seat], seat not in self.sealed
        if card == passenger:
            if silent:
                self.table.do(f"press {seat}")
            if card not in hand and self.supply:
                self.arrows[seat] += 1
                self.supply -= 1
            hand.discard(card)
        elif card not in hand:
            if silent:
                self.table.do(f"hold {seat}")
                self.dial(card)
            hand.add(card)


def people(table, **habits):
    kind = BlackoutPeople if table.record.game.name == "blackout" else PaternosterPeople
    return kind(table, **habits)


def pitches(sound, then=None):
    return [note.hertz for note in tune(sound, then) if note.hertz]


def seat_computers(table, game, levels):
    table.choose(game, "Rulebook")
    table.do("press 1")
    for button, level in enumerate(levels, 2):
        table.do(f"press {button}; press right")
        table.choose(level)
    table.do("press ok")


def blackout_against_computers(table, between):
    """The person lays the discs out in the order of the buttons, and turns them left to right."""
    seat_computers(table, "Blackout", ["easy", "hard"])
    tried = 0
    while not table.state.over:
        state, step = table.record.state, table.step
        match type(step).__name__:
            case "LayOut" if state.row is None:
                table.do(f"press {len(step.told) + 1}")
            case "LayOut":
                table.do("press ok; hold ok")
            case "Seeking":
                left = [disc for disc in state.row if disc in state.table]
                tried += 1
                disc = state.row[step.place - 1] if step.place else left[tried % len(left)]
                table.do(f"tap disc {disc}")
            case _:
                table.do("press ok")
        between(table)


def paternoster_against_computers(table, between):
    seat_computers(table, "Paternoster", ["easy", "medium", "hard"])
    table.do("press ok; press ok")
    ring = [None, 5, 3, 9, 1, 7, 2, 8, 4, 6]
    while not table.state.over:
        state = table.state
        table.do(f"tap card 1 {min(state.hands[0])}; wait 3; tap lift {ring[state.target]}")
        between(table)
        ring[state.gap], ring[state.target] = ring[state.target], None
        table.do("press ok")
        between(table)
