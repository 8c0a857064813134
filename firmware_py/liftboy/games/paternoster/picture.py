"""Paternoster on the TV and the phones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from liftboy.engine.illustrator import Illustrator
from liftboy.engine.picture import Badge, Note, Picture, Token, Zone
from liftboy.engine.setup import Value
from liftboy.games.paternoster.intents import CloseTurn, NameCard
from liftboy.games.paternoster.offers import card
from liftboy.games.paternoster.ring import cell
from liftboy.games.paternoster.view import (
    Fate,
    OwnCards,
    PaternosterSeat,
    PaternosterView,
    SealsCleared,
    StepName,
)
from liftboy.games.paternoster.words import _, n_
from liftboy.words import Words, join

_ROWS = 5
_GET_READY, _INTO_GAP = _("Get ready to turn…"), _("Move the lift into the gap")
_DOUBT = Note(_("Is the pawn on the right lift?"), good=False)

# What the scoreboard says of a seat, and what that seat's phone says.
_FATES = {
    Fate.DISCARDED: (_("one card less"), _("Right! One card less.")),
    Fate.ARROW_EARNED: (_("earns an arrow"), _("Right! You earn an arrow.")),
    Fate.NO_ARROW_LEFT: (_("no arrow left"), _("Right! But no arrow is left.")),
    Fate.WRONG: (_("wrong"), _("Not this time.")),
    Fate.DISCARD_LOST: (_("takes a card back"), _("Wrong: that discard is back in your hand.")),
}


class PaternosterIllustrator(Illustrator):
    emblem = tuple(Token(art=card(passenger).art) for passenger in (2, 5, 3))

    def table(self, view: PaternosterView) -> Picture:
        ring = ring_zone(view.lifts, view.gap, view.route)
        match view.step:
            case StepName.ROLL:
                return Picture(_rolls(view), (ring, _alone(Token(shape="die"))))
            case StepName.LAY:
                die = _die(view.pips, len(view.route))
                again = isinstance(view.news, SealsCleared)
                words = _("The pawn has moved: choose again") if again else _("Choose your cards")
                return Picture(words, (ring, _alone(die)), _arrows_used(view))
            case StepName.COUNTDOWN:
                return Picture(_GET_READY, (ring,), seconds_left=view.seconds_left)
            case StepName.LIFT:
                return Picture(_("Turn! Who is inside?"), (ring, _alone(Token(face="down"))))
        return Picture(_INTO_GAP, (ring, _opened(view)), [_DOUBT] if view.doubted else [])

    def remote(self, view: PaternosterView, seat: int, hand: OwnCards) -> Picture:
        match view.step:
            case StepName.ROLL if seat != view.roller and not view.is_computer(view.roller):
                return Picture(_rolls(view), (_hand(view.lifts, hand.discards),), icon="chance")
            case StepName.ROLL if view.real_die:
                return Picture(_("Roll the die. What does it show?"), icon="chance")
            case StepName.ROLL:
                return Picture(_("Your turn!") if seat == view.roller else _rolls(view))
            case StepName.LAY:
                words = _("Name a passenger aloud, then touch a card")
                if isinstance(view.news, SealsCleared):
                    words = _("The pawn has moved. Choose again!")
                cards, die = _hand(view.lifts, hand.discards), _die(view.pips, len(view.route))
                return Picture(words, (cards,), _said(view), icon="speak", pinned=die)
            case StepName.COUNTDOWN:
                return Picture(_GET_READY, icon="eye", seconds_left=view.seconds_left)
            case StepName.LIFT:
                how = _("Choose its passenger on the box.")
                if "lift" in view.tappable:
                    how = _("Tap it on the box.")
                lift = _alone(Token(face="down", icon="tap"))
                return Picture(_("Turn the lift by the pawn!"), (lift,), [Note(how)], icon="eye")
        return _own_result(view, seat, hand)

    def badge(self, view: PaternosterView, seat: int) -> Badge:
        own = view.seats[seat - 1]
        counts = _counts(own.points, own.arrows)
        if view.passenger is None or view.over:
            note = _("says “{passenger}!”", passenger=card(own.said).label) if own.said else ""
            return Badge(counts, seat in view.acting, note)
        shown = card(own.laid) if own.laid else None
        right = own.laid == view.passenger
        return Badge(counts, note=_fate(own), card=shown, good=right)

    def progress(self, view: PaternosterView) -> Words:
        return _("Turn {turn}", turn=view.turn)

    def layout(self, options: Mapping[str, Value]) -> Picture:
        lifts = int(options["passengers"])
        words = _("Shuffle lifts 1 to {lifts}, and lay them face down.", lifts=lifts)
        return Picture(words, (ring_zone(lifts, 0, ()),))

    def standing(self, view: PaternosterView) -> Sequence[Zone]:
        return (ring_zone(view.lifts, view.gap, view.route),)


def _alone(token: Token) -> Zone:
    return Zone("", (token,))


def _rolls(view: PaternosterView) -> Words:
    return _("{name} rolls", name=view.label(view.roller))


@cache
def _die(pips: int | None, steps: int) -> Token:
    return Token(n_("{n} step", "{n} steps", steps), shape="die", number=pips)


def _opened(view: PaternosterView) -> Zone:
    assert view.passenger
    return _alone(replace(card(view.passenger), face="opening"))


@lru_cache(maxsize=64)
def ring_zone(lifts: int, gap: int, route: tuple[int, ...]) -> Zone:
    """As on the OLED, so a smaller ring leaves blanks at the top right."""
    pawn = route[-1] if route else gap
    beside = {place: Token(number=step, shape="piece") for step, place in enumerate(route, 1)}
    beside[pawn] = Token(art="pawn", shape="piece")
    tokens = [Token(shape="piece")] * (2 * _ROWS)
    for place in range(lifts + 1):
        on_the_right, row = cell(place, lifts)
        tokens[row if on_the_right else -1 - row] = Token(
            face="empty" if place == gap else "down",
            lit=place == pawn and place != gap,
            beside=beside.get(place),
        )
    description = _("The ring: pawn at {pawn}, gap at {gap}", pawn=pawn, gap=gap)
    return Zone("", tokens, "ring", description=description)


@lru_cache(maxsize=64)
def _hand(lifts: int, discards: frozenset[int]) -> Zone:
    """Each card keeps its place all game, and a discard lies there dimmed."""
    cards = [card(passenger) for passenger in range(1, lifts + 1)]
    for passenger in discards:
        cards[passenger - 1] = replace(card(passenger), face="dim", note=_("discard"))
    return Zone("", cards, "hand")


@cache
def _arrows(count: int) -> Token:
    return Token(n_("{n} arrow", "{n} arrows", count), "arrow", number=count, shape="piece")


@cache
def _counts(cards: int, arrows: int) -> Sequence[Token]:
    points = Token(n_("{n} card", "{n} cards", cards), number=cards, shape="piece", icon="card")
    return (_arrows(arrows), points) if arrows else (points,)


def _arrows_used(view: PaternosterView) -> list[Note]:
    notes = []
    for used in view.arrows_used[:2]:
        name = view.label(used.seat)
        if used.seat == view.roller:
            notes.append(Note(_("{name} spends", name=name), token=_arrows(used.count)))
        else:
            notes.append(Note(_("{name} cancels", name=name), token=_arrows(used.count)))
    return notes or [Note(_("{name} rolled", name=view.label(view.roller)))]


def _said(view: PaternosterView) -> list[Note]:
    """What the computer players have named aloud."""
    return [
        Note(join(seat.label, _("says “{passenger}!”", passenger=card(seat.said).label)))
        for seat in view.seats
        if seat.said
    ]


def _fate(seat: PaternosterSeat) -> Words:
    if seat.fate is None or not (seat.sealed or seat.claimed):
        return ""
    fate, _own = _FATES[seat.fate]
    if seat.corrected:
        return _("{fate} (changed)", fate=fate)
    return fate if seat.sealed else _("{fate} (unsealed)", fate=fate)


def _own_result(view: PaternosterView, seat: int, hand: OwnCards) -> Picture:
    own, zones = view.seats[seat - 1], [_opened(view)]
    notes = [_DOUBT] if view.doubted else []
    if own.fate and (own.sealed or own.claimed):
        _others, fate = _FATES[own.fate]
        notes.append(Note(fate, own.laid == view.passenger, card(own.laid) if own.laid else None))
    if not any(o.is_for(seat) for o in view.offers if o.intent == CloseTurn()):
        notes.append(Note(_who_goes_on(view)))
    if any(isinstance(offer.intent, NameCard) and offer.is_for(seat) for offer in view.offers):
        cards = _hand(view.lifts, hand.discards).tokens
        title, opener = _("Which card did you lay?"), _("I laid another card…")
        zones.append(Zone(title, cards, "hand", opened_by=opener))
    return Picture(_INTO_GAP, zones, notes, icon="next")


def _who_goes_on(view: PaternosterView) -> Words:
    for offer in view.offers:
        for seat in view.people:
            if offer.intent == CloseTurn() and offer.is_for(seat):
                return _("{name} starts the next turn.", name=view.label(seat))
    return _("OK on the box starts the next turn.")
