"""Blackout on the TV and the phones. The row and the swaps vanish as soon as they are entered."""

from collections.abc import Container, Iterable
from dataclasses import replace

from liftboy.engine.illustrator import Illustrator
from liftboy.engine.picture import Badge, Note, Picture, Token, Zone
from liftboy.engine.view import Hand
from liftboy.events import COLOURS, Colour
from liftboy.games.blackout.intents import CallColour, GiveDisc
from liftboy.games.blackout.offers import disc_token, place_token
from liftboy.games.blackout.view import PLACES, BlackoutView, Found, Missed, StepName
from liftboy.games.blackout.words import _, n_
from liftboy.words import Words

_CALL = _("Call a colour")
_LOOK_UP = Zone("", (Token(shape="piece", icon="eye", note=_("Watch the table.")),))


class BlackoutIllustrator(Illustrator):
    emblem = tuple(Token(colour=colour, shape="disc") for colour in COLOURS[:3])

    def table(self, view: BlackoutView) -> Picture:
        confuser, news = view.label(view.confuser), _news(view)
        match view.step:
            case StepName.LAY_OUT if view.row_to_lay:
                words = _("Lay this row for {name}", name=confuser)
                return Picture(words, (_row(view.row_to_lay),), news)
            case StepName.LAY_OUT:
                given = _places(PLACES[: view.discs_given])
                return Picture(_("{name} lays out", name=confuser), (given,), news)
            case StepName.MEMORISE:
                left, seconds = view.seconds_left, view.setup.number("seconds")
                return Picture(
                    _("Memorise!"), icon="eye", seconds_left=left, seconds_in_all=seconds
                )
            case StepName.SWAP:
                words = _("{name} swaps", name=confuser)
                return Picture(words, (_places(view.swapping),), icon="swap")
            case StepName.CALL:
                words = _("{name} calls", name=confuser) if view.acting else _CALL
                # In the buttons' order, which says nothing about the row.
                return Picture(words, (_row(view.discs),), news, icon="speak")
        assert view.called
        if view.asked_place:
            news.insert(0, Note(_("Turn the disc at place {place}", place=view.asked_place)))
        words = _("{name} seeks", name=view.label(view.seeker))
        return Picture(words, (_row([view.called]),), news, icon="eye")

    def remote(self, view: BlackoutView, seat: int, hand: Hand) -> Picture:
        table = self.table(view)
        offered = {type(o.intent) for o in view.offers if o.label and o.is_for(seat)}
        match view.step:
            case StepName.SEEK if seat == view.seeker:
                return replace(table, headline=_("Your turn: find this disc!"))
            case StepName.SEEK | StepName.MEMORISE:
                return table
            case StepName.LAY_OUT if view.row_to_lay:
                return table
            case StepName.SWAP if len(view.swapping) == 2:
                one, other = view.swapping
                words = _("Discs face down. Swap {one} and {other}.", one=one, other=other)
                return replace(table, headline=words)
            case _ if not offered:
                return replace(table, zones=(_LOOK_UP,))

            case StepName.LAY_OUT if GiveDisc in offered:
                words = _("Lay out the discs. Touch them in order, from the left.")
                return replace(table, headline=words, icon="next")
            case StepName.LAY_OUT:
                words = _("Lay the six discs in a row, colours up")
                return replace(table, headline=words, zones=(_places(PLACES),))
            case StepName.SWAP:
                words = _("Discs face down. Which two do you swap?")
                if view.swapping:
                    words = _("And the other one?")
                places = [replace(place_token(n), lit=n in view.swapping) for n in PLACES]
                return replace(table, headline=words, zones=(Zone("", places, "grid"),))
        notes = _before_the_first_call(view) or table.notes
        if CallColour not in offered:
            return replace(table, zones=(_LOOK_UP,), notes=notes)
        # Each colour keeps its place, as the box's buttons do.
        discs = [disc_token(c) if c in view.discs else Token(shape="piece") for c in COLOURS]
        return replace(table, headline=_CALL, zones=(Zone("", discs, "grid"),), notes=notes)

    def badge(self, view: BlackoutView, seat: int) -> Badge:
        discs = view.seats[seat - 1].points
        count = Token(n_("{n} disc", "{n} discs", discs), number=discs, shape="piece", icon="disc")
        role: Words = ""
        if seat == view.confuser:
            role = _("Confuser")
        elif seat == view.seeker and view.step == StepName.SEEK:
            role = _("Seeker")
        return Badge((count,), seat in view.acting, role)

    def progress(self, view: BlackoutView) -> Words:
        return _("Round {round} of {rounds}", round=view.round, rounds=view.rounds)


def _row(colours: Iterable[Colour]) -> Zone:
    return Zone("", [disc_token(colour) for colour in colours])


def _places(lit: Container[int]) -> Zone:
    """No colour is ever on them: the box is no memory aid."""
    return Zone("", [replace(place_token(n), face="empty", lit=n in lit) for n in PLACES])


def _news(view: BlackoutView) -> list[Note]:
    match view.news:
        case Found(seat, discs):
            said = (_("{name} found it", name=view.label(seat)), _("And the last disc too!"))
            return [Note(words, True, disc_token(c)) for words, c in zip(said, discs, strict=False)]
        case Missed(seat):
            return [Note(_("{name} missed", name=view.label(seat)), good=False)]
    return []


def _before_the_first_call(view: BlackoutView) -> list[Note]:
    if view.seeking or view.swaps:
        return []
    if view.swaps_left and not view.tracked:
        return [Note(_("First turn the discs face down, and swap."))]
    return [Note(_("First turn the discs face down."))]
