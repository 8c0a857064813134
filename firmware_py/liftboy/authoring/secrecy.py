"""Compares pairs of games that differ in one secret. Nobody else may see a difference."""

from dataclasses import replace
from random import Random

from liftboy.authoring.trial import Choice, after, insist
from liftboy.engine.match import Match
from liftboy.engine.view import Hand


class Secrecy:
    def __init__(self) -> None:
        # A seat, and the same game but for that seat's sealed choice.
        self._twin: tuple[int, Match] | None = None
        self._has_hands = self._changed_a_hand = False

    def follow(self, before: Match, choice: Choice, match: Match, random: Random) -> None:
        """A twin begins at a seal, and takes the same inputs until the reveal."""
        twin, self._twin = self._twin, None
        sealing = before.game.sealed_choice(before.position)
        if sealing is None or match.game.sealed_choice(match.position) is None:
            return
        if sealing.reveal in match.moves[len(before.moves) :]:
            return
        seat = sealing.seat_of(choice.offer.intent)
        if twin and twin[1].seed == match.seed and twin[0] != seat and random.random() < 0.8:
            self._twin = twin[0], after(twin[1], choice)
        elif seat:
            other = random.choice(sealing.choices[seat])
            self._twin = seat, after(before, Choice(other, choice.seat))

    def check(self, match: Match, random: Random) -> None:
        if self._twin and self._twin[1].seed == match.seed:
            seat, twin = self._twin
            _compare(match, twin, seat, f"seat {seat}'s sealed choice")
        _compare(match, replace(match, seed=match.seed + 1), None, "luck that is still to come")
        if match.over:
            return
        seat, position = random.choice(match.setup.seats), match.position
        state = match.game.with_other_hand(position, seat, random)
        other = match.advanced(replace(position, state=state), amends=True)
        _compare(match, other, seat, f"seat {seat}'s hand")
        self._has_hands |= match.view(seat).own != Hand()
        self._changed_a_hand |= match.view(seat).own != other.view(seat).own

    def check_hands_were_changed(self) -> None:
        insist(
            self._changed_a_hand or not self._has_hands,
            "it has hands, so it needs a `with_other_hand` that changes them",
        )


def _compare(one: Match, other: Match, owner: int | None, secret: str) -> None:
    insist(one.view() == other.view(), f"the public view depends on {secret}")
    for seat in one.setup.seats:
        if seat != owner:
            insist(one.view(seat) == other.view(seat), f"seat {seat}'s view depends on {secret}")
