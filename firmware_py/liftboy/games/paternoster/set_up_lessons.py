"""How the guide sets Paternoster up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from liftboy.engine.lessons import Learners, Lesson, OptionQuestion, beside
from liftboy.engine.picture import Token
from liftboy.games.paternoster import art, prompts, ring
from liftboy.games.paternoster.offers import card
from liftboy.games.paternoster.picture import ring_zone
from liftboy.games.paternoster.words import _, n_
from liftboy.ui import pictures
from liftboy.ui.canvas import LINES
from liftboy.ui.fonts import LARGE
from liftboy.words import Words, join

ARROW = Token("➜", "arrow", shape="piece")


def lessons(table: Learners) -> Iterator[Lesson]:
    setup = table.setup
    words = _("Each lift card hides a passenger. Remember who is where!")
    lift = partial(beside, art.bitmap("lift"))
    yield Lesson("idea", _("The idea"), words, (Token(face="down"), card(3)), draw=lift)
    words = _("A right guess rids you of a card. The first with none left wins.")
    if setup.players == 1:
        words = _("A right guess rids you of a card. Lose them all in few turns!")
    crown, trophy = Token(shape="piece", icon="crown"), pictures.named("trophy")
    yield Lesson("aim", _("How to win"), words, (crown,), draw=partial(beside, trophy))
    yield from _hands(table)
    yield from _ring(setup.number("passengers"))
    if arrows := setup.number("arrows"):
        words = n_(
            "Put {n} arrow on a pile. Later, arrows steer the pawn.",
            "Put {n} arrows on a pile. Later, arrows steer the pawn.",
            arrows,
        )
        yield Lesson("arrows", _("The arrows"), words, (ARROW,) * min(arrows, 3))
    yield Lesson(
        "die",
        _("Who rolls the die?"),
        _("The box can roll for you. Or will you roll your own die?"),
        (Token(shape="die", number=5),),
        draw=partial(beside, pictures.die(5)),
        question=OptionQuestion("die", "table", _("the box"), _("our own die")),
    )


def _hands(table: Learners) -> Iterator[Lesson]:
    setup, lifts = table.setup, table.setup.number("passengers")
    on_phone = _("Your cards are on this phone. Take no real ones.")
    words = _("Each player takes passenger cards 1 to {n} of their colour.", n=lifts)
    if len(table.phones) == len(table.people):
        words = _("Your phone holds your {n} cards, one for each passenger.", n=lifts)
    elif table.phones:
        words = _("Players with no phone take passenger cards 1 to {n} of their colour.", n=lifts)
    cards = [card(passenger) for passenger in range(1, lifts + 1)]
    yield Lesson(
        "cards", _("Your cards"), words, cards, on_phones=dict.fromkeys(table.phones, on_phone)
    )
    for seat, amount in setup.head_starts.items():
        if seat in table.people and seat not in table.phones:
            words = join(
                table.name(seat), prompts.head_start_pieces(setup.options, amount), by=": "
            )
            yield Lesson("head-start", _("A head start"), words, cards[-amount:])
    if computers := [seat for seat in setup.seats if seat not in table.people]:
        words = _("{name} needs no cards. You move the pawn for it.", name=table.name(computers[0]))
        robot, draw = Token(shape="piece", icon="robot"), partial(beside, LARGE.render("⚙"))
        yield Lesson("computers", _("Computer players"), words, (robot,), draw=draw)


def _ring(lifts: int) -> Iterator[Lesson]:
    words = _("Shuffle the lift cards 1 to {n}, face down. Nobody may look!", n=lifts)
    yield Lesson("shuffle", _("The lifts"), words, (Token(face="down"),) * lifts)
    words = _("Lay them face down like this. Leave the dotted place empty.")
    yield on_the_ring("ring", _("Make a ring"), words, lifts, 0, None)
    words = _("That empty place is the gap. Stand the pawn beside it.")
    yield on_the_ring("pawn", _("The pawn"), words, lifts, 0, ())


def on_the_ring(
    name: str, title: Words, words: Words, lifts: int, gap: int, route: tuple[int, ...] | None
) -> Lesson:
    """With no route there is no pawn."""
    tokens = ring_zone(lifts, gap, route or ()).tokens
    if route is None:
        tokens = [replace(token, beside=None) for token in tokens]
    pawn = None if route is None else (gap, *route)[-1]
    draw = partial(ring.draw, lifts=lifts, gap=gap, pawn=pawn, y=LINES[0] + 6)
    return Lesson(name, title, words, tokens, kind="ring", draw=draw)
