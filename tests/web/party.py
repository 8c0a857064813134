"""People around a box, with real browsers for their phones and their TV."""

import json

from liftboy.engine.offers import Offer
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.intents import (
    CallColour,
    GiveDisc,
    GivePlace,
    SayFound,
    SayMissed,
    StartTimer,
)
from liftboy.games.paternoster.intents import CloseTurn, RollDie
from liftboy.games.paternoster.rules import Guess
from tests.web.browsers import PHONE, TV
from tests.web.hosted import eventually

NAMES = ("Ana", "Ben", "Chloé", "Dan", "Élise", "Finn")
_MOMENT = "import('/common/connection.js').then(({state}) => state.play && state.play.moment)"
_CONNECTED_AT = "import('/common/connection.js').then((it) => !it.state.lost && it.connectedAt)"


def offer(intent):
    """The selector of the button that takes it."""
    return f"[data-offer={json.dumps(Offer(intent).id)}]"


class Party:
    """`look` is called with a title and a tab, the first time that each screen shows."""

    def __init__(self, box, browser, look=lambda _title, _tab: None):
        self.box, self._browser, self._look = box, browser, look
        self.tabs, self.phones, self._seen = [], {}, set()
        self.tv = None
        self.ring = {}  # the passenger at each place of the real table

    def close(self):
        for tab in self.tabs:
            tab.close()

    def look(self, title, tab, selector):
        if tab and title not in self._seen:
            self._seen.add(title)
            tab.shows(selector)
            self._look(title, tab)

    def device(self, path, size=PHONE):
        self.tabs.append(self._browser.tab(size))
        self.tabs[-1].visit(f"http://{self.box.address.host}:{self.box.port}{path}")
        return self.tabs[-1]

    def scan(self):
        return self.device(f"/{self.box.address.key}")

    def switch_tv_on(self):
        """A TV has no camera, so it asks."""
        self.tv = self.device("/tv", TV)
        self.look("tv door", self.tv, ".door")
        self.tv.touch(".door .big")
        self.look("tv code", self.tv, ".code")
        self.tv.shows(".code")
        self.box.grant()
        self.tv.shows(".stage")

    def join(self, seat):
        phone = self.phones[seat] = self.scan()
        self.look("name", phone, ".names")
        phone.touch("input")
        phone.type(NAMES[seat - 1])
        phone.touch(".go")
        self.look("colour", phone, ".colours")
        phone.touch(f"[data-sit={COLOURS[seat - 1]}]")
        phone.shows(".seats")
        return phone

    def take_over(self, seat):
        phone = self.phones[seat] = self.scan()
        self.look("which seat", phone, ".seat")
        phone.touch(f'[data-seat="{seat}"]')
        phone.shows(".code")
        self.look("code", phone, ".code")
        self.box.grant()
        phone.shows("#own .chip")
        return phone

    def act(self, seat, selector):
        """Waits until the phone is up to date, touches it, and waits for the box."""
        before = self.box.view()
        if before:
            eventually(lambda: self.phones[seat].run(_MOMENT) == before.moment)
        self.phones[seat].touch(selector)
        eventually(lambda: self.box.view() != before)

    def drop_sockets(self):
        """Waits until each phone is back, since a touch on the way would rightly be lost."""
        before = {phone: phone.run(_CONNECTED_AT) for phone in self.phones.values()}
        self.box.drop_sockets()
        for phone, then in before.items():
            eventually(lambda phone=phone, then=then: phone.run(_CONNECTED_AT) > then)

    def take(self, seat, intent):
        self.act(seat, offer(intent))

    def race(self, winner):
        self.look("layout", self.phones[winner], ".ring")
        self.look("tv layout", self.tv, ".ring")
        self.phones[winner].touch("[data-command=ready]")
        self.phones[winner].shows("[data-go=false]")
        self.look("race", self.phones[winner], ".huge")
        self.box.do("wait 4")
        self.act(winner, "[data-go=true]")

    def paternoster_turn(self):
        """Seat 1 is always right, and each other seat lays the card with its own number."""
        view, first = self.box.view(), self.phones[1]
        self.ring = self.ring or {place: place for place in range(1, view.lifts + 1)}
        if view.step == "roll":
            self.look("roll", self.phones.get(view.roller), ".huge")
            self.look("tv roll", self.tv, ".ring")
            self.take(view.roller, RollDie())
            view = self.box.view()
        passenger = self.ring[view.pawn]
        late = "" if view.turn < 9 else " later"
        self.look(f"hand{late}", first, ".hand button")
        for seat in view.people:
            card = passenger if seat == 1 else seat
            if seat not in self.phones:
                self.box.do(f"tap card {view.seats[seat - 1].colour} {card}")
            elif not view.seats[seat - 1].sealed:
                self.take(seat, Guess(seat, card))
            if seat == 1:
                self.look("sealed", first, ".sealed")
                self.look(f"tv lay{late}", self.tv, ".locked")
        self.look("countdown", first, ".seconds")
        self.look("tv countdown", self.tv, ".seconds")
        self.box.do("wait 3")
        self.look("lift", first, ".icon-tap")
        self.look("tv lift", self.tv, ".one [data-face=down]")
        self.box.do(f"tap lift {passenger}")
        self.look(f"result{late}", first, ".note[data-good]")
        self.look(f"tv result{late}", self.tv, ".laid")
        self.ring[view.gap] = self.ring.pop(view.pawn)
        closer = view.roller % len(view.seats) + 1
        if closer in self.phones:
            self.take(closer, CloseTurn())
        else:
            self.box.do("press ok")

    def blackout_round(self):
        """The first Seeker misses once."""
        view = self.box.view()
        confuser, phone = view.confuser, self.phones[view.confuser]
        if view.tracked:
            for colour in COLOURS:
                self.take(confuser, GiveDisc(colour))
                self.look("row", phone, ".as-disc[data-lit=true]")
        self.look("lay out", phone, offer(StartTimer()))
        self.look("tv lay out", self.tv, ".as-disc")
        self.take(confuser, StartTimer())
        self.look("memorise", phone, ".seconds")
        self.look("tv memorise", self.tv, ".seconds")
        self.box.do(f"wait {view.setup.number('seconds')}")
        if view.tracked:
            self.take(confuser, GivePlace(2))
            self.look("swap", phone, ".as-disc[data-lit=true]")
            self.look("tv swap", self.tv, ".as-disc[data-lit=true]")
            self.take(confuser, GivePlace(5))
        for colour in COLOURS[:5]:
            self.look("call", phone, offer(CallColour(Colour.RED)))
            self.look("tv call", self.tv, ".row [data-colour]")
            self.take(confuser, CallColour(colour))
            seeker = self.box.view().seeker
            self.look("seek", self.phones[seeker], ".one .as-disc")
            if colour == "red":
                self.take(confuser, SayMissed())
                self.look("tv seek", self.tv, ".note[data-good=false]")
            self.take(self.box.view().seeker, SayFound())
        if not self.box.view().over:
            self.look("tv fifth find", self.tv, ".note[data-good=true]")

    def play_to_the_end(self, play):
        while not self.box.view().over:
            play()
        self.look("ending", self.phones[min(self.phones)], ".verdict")
        self.look("tv podium", self.tv, ".podium")
        return self.box.view()
