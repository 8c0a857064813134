"""What the box says aloud in Paternoster."""

from liftboy.engine.spoken import listed
from liftboy.games.paternoster.names import PASSENGER_NAMES
from liftboy.games.paternoster.view import PaternosterView, SealsCleared, StepName
from liftboy.games.paternoster.words import _, n_
from liftboy.names import COLOUR_NAMES
from liftboy.words import Words


def name(view: PaternosterView, seat: int) -> Words:
    own = view.seats[seat - 1].seat
    return own.name if own.name and (own.person_name or own.level) else COLOUR_NAMES[own.colour]


def news(view: PaternosterView) -> list[Words]:
    return [_("Choose your cards again.")] if isinstance(view.news, SealsCleared) else []


def situation(view: PaternosterView) -> list[Words]:
    match view.step:
        case StepName.ROLL if view.is_computer(view.roller):
            return [_("Roll the die for {name}.", name=name(view, view.roller))]
        case StepName.ROLL:
            return [_("{name}, roll the die.", name=name(view, view.roller))]
        case StepName.LAY | StepName.COUNTDOWN:
            return _move(view)
        case StepName.LIFT:
            return [_("Turn everything over!")]
    return _result(view)


def _move(view: PaternosterView) -> list[Words]:
    assert view.pips
    said: list[Words] = [_("{name} rolls {n}.", name=name(view, view.roller), n=view.pips)]
    for used in reversed(view.arrows_used):
        who, count = name(view, used.seat), used.count
        if used.seat == view.roller:
            said.append(n_("{name} spends an arrow.", "{name} spends {n} arrows.", count, name=who))
        else:
            said.append(
                n_("{name} cancels an arrow.", "{name} cancels {n} arrows.", count, name=who)
            )
    if view.arrows_used:
        said.append(_("The pawn moves {n}.", n=len(view.route)))
    for number, seat in enumerate(view.seats, 1):
        if seat.said:
            said.append(
                _("{name} says: {who}.", name=name(view, number), who=PASSENGER_NAMES[seat.said])
            )
    return said


def _result(view: PaternosterView) -> list[Words]:
    assert view.passenger
    said: list[Words] = [_("In the lift: {who}.", who=PASSENGER_NAMES[view.passenger])]
    if view.doubted:
        said.append(_("Is the pawn on the right lift?"))
    seats = {number: view.seats[number - 1] for number in view.present}
    said += [_("{name} changed cards.", name=name(view, n)) for n in seats if seats[n].corrected]
    right = [number for number, seat in seats.items() if seat.laid == view.passenger]
    # The sealed cards are told together, and each claim when it is made.
    groups = [[n for n in right if not seats[n].claimed], *([n] for n in right if seats[n].claimed)]
    for group in filter(None, groups):
        names = listed([name(view, number) for number in group])
        said.append(n_("{names} is right.", "{names} are right.", len(group), names=names))
    if not right and all(seat.sealed for seat in seats.values()):
        said.append(_("Nobody is right."))
    return said
