"""What the page says in Paternoster: what to do next, and what has just happened."""

from liftboy.engine.table.advice import Advice, Choice
from liftboy.engine.table.gestures import press
from liftboy.engine.table.mat import SeatChip, bold, chips
from liftboy.games.paternoster.intents import CloseTurn, RollDie
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.games.paternoster.table.chores import is_rushed
from liftboy.games.paternoster.table.ring import Ring
from liftboy.games.paternoster.view import Fate, StepName
from liftboy.games.paternoster.words import _, n_
from liftboy.words import Words


def advice(ring: Ring) -> Advice | None:
    view, roller = ring.view, SeatChip(ring.view.roller)
    if ring.seen.timed and not is_rushed(ring):
        return Advice("countdown", _("Three, two, one…"))
    match view.step:
        case StepName.ROLL if view.is_computer(roller):
            return Advice("computer-rolls", _("{seat} rolls the die…", seat=roller))
        case StepName.ROLL:
            roll = [] if view.real_die else [Choice("roll-it", _("Roll"), ring.ok(RollDie()))]
            words = _("{seat}, roll the die. It moves the pawn to a lift.", seat=roller)
            return Advice("roll", words, *roll)
        case StepName.LAY:
            return _laying(ring)
        case StepName.RESULT if ring.wrong_lift():
            return ring.wrong_lift()
        case StepName.RESULT if not ring.miscounted():
            return _verdict(ring, bold(PASSENGER_NAMES[ring.visited.face]))
        case StepName.NAME_CARD if not ring.card_of(view.acting[0]):
            return None
    words = _("Turn! The table shows the box who is in the lift, and who was right.")
    return Advice("turning", words)


def _laying(ring: Ring) -> Advice:
    if not ring.seen.people:
        words = _("Who is in the lift by the pawn? Each player lays a card, and may bluff aloud.")
        return Advice("computers-guess", words)
    if ring.changing:
        words = _(
            "{seat}, click another card to change your guess. Until then, the one that you laid"
            " counts.",
            seat=SeatChip(min(ring.changing)),
        )
        return Advice("change-card", words, Choice("keep-card", _("Keep it")))
    if waiting := ring.yet_to_lay():
        name, how = _how_to_lay(ring, SeatChip(waiting[0]))
        return Advice(name, how, *ring.arrow_buttons.choices(ring.view))
    return Advice("all-laid", _("The cards are down."))


def _how_to_lay(ring: Ring, seat: SeatChip) -> tuple[str, Words]:
    remote = ring.seen.own_remotes.get(seat)
    if remote == "phone":
        return "lay-on-phone", _(
            "{seat}: who is in the pawn’s lift? Choose on your phone, or click a card here.",
            seat=seat,
        )
    if remote == "keypad":
        return "lay-on-keypad", _(
            "{seat}: who is in the pawn’s lift? Press that key on your keypad, or click a card.",
            seat=seat,
        )
    if seat in ring.remotes:
        return "lay-by-remote", _(
            "{seat}, who is in the lift by the pawn? Choose on your remote. After the countdown,"
            " that is binding.",
            seat=seat,
        )
    if len(ring.seen.people) > 1:
        return "lay-each", _(
            "{seat}, who is in the lift by the pawn? Click that card while the others look away.",
            seat=seat,
        )
    if ring.view.turn == 1:
        return "lay-first", _(
            "Who is in the lift by the pawn? Nobody knows yet, so click any of your cards."
        )
    if ring.view.seats[seat - 1].had_discards:
        return "lay-or-stake", _(
            "Who is in the lift by the pawn? Click that card. A right discard earns an arrow; a"
            " wrong one comes back to your hand."
        )
    return "lay", _(
        "Who is in the lift by the pawn? Click that card. Mind: the others may be bluffing."
    )


def _verdict(ring: Ring, passenger: Words) -> Advice:
    view, people, without_card = ring.view, ring.seen.people, ring.yet_to_lay()

    def no_card(seats: list[int], choice: Choice) -> Advice:
        words = _(
            "{passenger}! No card was laid by {seats}, which counts as a miss.",
            passenger=passenger,
            seats=chips(seats),
        )
        return Advice("no-card", words, choice)

    for seat in without_card:
        if ring.own(seat).hand == {view.passenger}:  # the box takes no plain miss from them
            claim = _("{seat} was right", seat=SeatChip(seat))
            return no_card([seat], Choice("was-right", claim, press(ring.seen.button(seat))))
    if winners := [n for n, seat in enumerate(view.seats, 1) if not seat.points]:
        words = n_(
            "{passenger}! {seats} is out of cards, and wins!",
            "{passenger}! {seats} are out of cards, and share the win!",
            len(winners),
            passenger=passenger,
            seats=chips(winners),
        )
        finish = Choice("finish", _("End the game"), ring.ok(CloseTurn()))
        return Advice("last-card" if len(winners) == 1 else "last-cards", words, finish)
    onward = Choice("next-turn", _("Next turn"), ring.ok(CloseTurn()))
    if without_card:
        return no_card(without_card, onward)
    fate = view.seats[people[0] - 1].fate if len(people) == 1 else None
    return Advice(*_outcome(fate, passenger), onward)


def _outcome(fate: Fate | None, passenger: Words) -> tuple[str, Words]:
    match fate:
        case Fate.DISCARDED:
            return "right", _(
                "{passenger}! You were right, and discard that card. Watch this lift move into the"
                " gap.",
                passenger=passenger,
            )
        case Fate.WRONG:
            return "wrong", _(
                "{passenger}! Not your card this time. Remember it: this lift moves into the gap"
                " next.",
                passenger=passenger,
            )
        case Fate.ARROW_EARNED:
            return "arrow-earned", _(
                "{passenger}! Your discard was right, and earns an arrow: it moves the pawn by one"
                " on your roll.",
                passenger=passenger,
            )
        case Fate.DISCARD_LOST:
            return "discard-lost", _(
                "{passenger}! Your discard was wrong, and comes back to your hand.",
                passenger=passenger,
            )
    return "revealed", _(
        "{passenger}! Remember it: this lift moves into the gap next.", passenger=passenger
    )


def news(ring: Ring) -> list[Advice]:
    view, news = ring.view, []

    def seats_with(fate: Fate) -> list[int]:
        return [n for n, seat in enumerate(view.seats, 1) if seat.fate is fate]

    for used in reversed(view.arrows_used if view.step == StepName.LAY else ()):
        seat, n = SeatChip(used.seat), used.count
        if seat == view.roller:
            words = n_("{seat} spent {n} arrow.", "{seat} spent {n} arrows.", n, seat=seat)
        else:
            words = n_("{seat} cancelled {n} arrow.", "{seat} cancelled {n} arrows.", n, seat=seat)
        news.append(Advice("spent" if seat == view.roller else "cancelled", words))
    if seats := seats_with(Fate.ARROW_EARNED):
        news.append(Advice("earned-by", _("An arrow for {seats}.", seats=chips(seats))))
    if seats := seats_with(Fate.NO_ARROW_LEFT):
        news.append(Advice("none-left-for", _("No arrow is left for {seats}.", seats=chips(seats))))
    if seats := seats_with(Fate.DISCARD_LOST):
        news.append(Advice("lost-by", _("A discard goes back to {seats}.", seats=chips(seats))))
    if view.doubted:
        words = _("The box saw otherwise earlier. Is the pawn on the right lift?")
        news.append(Advice("doubted", words))
    if view.untapped:
        news.append(Advice("untapped", _("This lift was chosen by buttons, not tapped.")))
    if view.step == StepName.LAY and ring.rushed_at == ring.stop and ring.yet_to_lay():
        news.append(Advice("rushed", _("The table stopped the countdown: a card is missing.")))
    return news
