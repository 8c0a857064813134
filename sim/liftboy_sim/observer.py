"""Reads the box for the simulated table, which may not look inside it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from liftboy.box.box import Box
from liftboy.box.play.playing import Playing
from liftboy.box.settings.enrolment import Checking, Enrolling
from liftboy.box.settings.selftest import ReaderTest
from liftboy.box.setup.resuming import ResumeOffer
from liftboy.box.setup.starting import Layout, Race
from liftboy.box.timer_and_die import TimerAndDie
from liftboy.engine.installed import piece_sets
from liftboy.engine.luck import Luck
from liftboy.engine.match import Match, setup_for
from liftboy.engine.table.advice import Advice, Choice
from liftboy.engine.table.gestures import press
from liftboy.engine.table.mat import bold
from liftboy.engine.table.observation import AnyObservation, Observation, Stage
from liftboy_sim.kits import uid_of
from liftboy_sim.words import _

ASLEEP = Advice(
    "asleep",
    _("The screen has gone to sleep. Any button wakes it."),
    Choice("wake", _("Wake it"), press("ok")),
)


class Observer:
    """The table looks ten times a second, so the views are made again only when the game moves."""

    def __init__(self) -> None:
        self._last: tuple[Match, AnyObservation] | None = None
        self._tags: Mapping[str, str] = {}
        self._enrolled: frozenset[str] = frozenset()

    def observe(self, box: Box, now: float, keypads: Collection[str] = ()) -> AnyObservation | None:
        """None while the box's menus have no game in view. `keypads` are those at the table."""
        found = _game_in_view(box, now)
        if found is None:
            return None
        match, stage = found
        if self._last is None or self._last[0] != match:
            self._last = match, _observation_of(match)
        if self._tags is not box.saved.tags:
            tags = self._tags = box.saved.tags
            self._enrolled = frozenset(label for uid, label in tags.items() if uid == uid_of(label))
        return replace(
            self._last[1],
            stage=stage,
            timed=stage is Stage.PLAYING and box.deadline is not None,
            tappable=self._enrolled if any(box.context(now).readers) else frozenset(),
            small_hands=box.saved.settings.small_hands,
            own_remotes=_own_remotes(box, match, keypads),
        )


def _own_remotes(box: Box, match: Match, keypads: Collection[str]) -> dict[int, str]:
    access, paired = box.saved.access, box.saved.settings.keypads
    found = {}
    for number, seat in enumerate(match.seats, 1):
        if access.on and seat.phone in access.devices:
            found[number] = "phone"
        elif not seat.level and any(paired.get(path) == seat.colour for path in keypads):
            found[number] = "keypad"
    return found


def interlude(box: Box) -> Advice | None:
    """What to do while the box is at something that is no game."""
    match box.scene:
        case TimerAndDie(running=None):
            return Advice(
                "own-score",
                _(
                    "For a table that keeps its own score: the box only times, rolls and counts"
                    " down."
                ),
                Choice("twenty-seconds", _("20 seconds"), press("left")),
                Choice("roll-it", _("Roll"), press("ok")),
                Choice("count-down", _("3-2-1"), press("right")),
            )
        case TimerAndDie():
            stop = Choice("stop", _("Stop"), press("back"), main=False)
            return Advice("time-runs", _("The time is running on the box."), stop)
        case Enrolling(pieces=pieces, index=index):
            tray, name = tuple(piece.label for piece in pieces), bold(pieces[index].name)
            words = _("The box asks for {piece}. Click a piece to tap it.", piece=name)
            return Advice("tap-this", words, tray=tray, wanted=tray[index])
        case Checking() | ReaderTest():
            sets = [own for own in piece_sets() if own.is_shared]
            tray = tuple(piece.label for own in sets for piece in own.pieces)
            words = _("The box asks for a tag. Click any piece to tap it.")
            return Advice("tap-any", words, tray=tray)
    return None


def _game_in_view(box: Box, now: float) -> tuple[Match, Stage] | None:
    scene = box.scene
    if box.match:
        return box.match, Stage.PLAYING if isinstance(scene, Playing) else Stage.PAUSED
    if isinstance(scene, ResumeOffer):
        return box.saved.unfinished[scene.index], Stage.OFFERED
    if isinstance(scene, Layout | Race):
        plan = scene.plan if isinstance(scene, Layout) else scene.layout.plan
        setup = setup_for(plan.game, plan.seats, plan.options, 1)
        match = Match.begin(plan.game, setup, plan.seats, box.context(now).next_seed)
        return match, Stage.LAYING_OUT if isinstance(scene, Layout) else Stage.RACING
    return None


def _observation_of(match: Match) -> AnyObservation:
    game, luck = match.game, Luck(match.seed).fork("table")
    table = game.table()
    seats = " ".join(f"{seat.colour}:{seat.level}" for seat in match.seats)
    return Observation(
        key=f"{game.name} {luck.seed} {seats} {sorted(match.setup.options.items())}",
        model=table and table.model,
        luck=luck,
        pieces=tuple(piece for piece_set in game.pieces for piece in piece_set.pieces),
        report=tuple(match.recalls),
        may_sit_out=game.may_sit_out and len(match.seats) > 1,
        has_figures=game.has_figures,
        inputs=len(match.entries),
        moves=len(match.moves),
        view=match.view(),
        own_views=tuple(map(match.view, match.setup.seats)),
        placement=table and table.placement(match.position),
        stage=Stage.PLAYING,
        timed=False,
        tappable=frozenset(),
        small_hands=False,
        own_remotes={},
    )
