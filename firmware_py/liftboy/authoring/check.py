"""Plays seeded random games, and holds each position to the engine's rules."""

import json
import traceback
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from liftboy.authoring.secrecy import Secrecy
from liftboy.authoring.trial import BrokenRule, Choice, after, answer_to, choices, insist
from liftboy.engine import offers
from liftboy.engine.game import AnyGame
from liftboy.engine.intents import Refusal
from liftboy.engine.lessons import Learners
from liftboy.engine.match import Match, setup_for
from liftboy.engine.picture import Token
from liftboy.engine.setup import Level, Seat
from liftboy.engine.steps import read_step, write_step
from liftboy.engine.view_json import view_json
from liftboy.errors import BadInput, LiftboyError
from liftboy.events import COLOURS, Button, PadKey
from liftboy.records import Record, read_move, read_record
from liftboy.ui.canvas import Canvas
from liftboy.ui.language import LANGUAGES, translate

GAMES = 12
MOST_INPUTS = 2000  # in one game
_ENOUGH_INPUTS = 250  # in one game, once another has shown that the game can end
_OFFERS_TRIED = 12  # at each position
_BUTTONS = [button.value for button in Button if button is not Button.BACK]  # that one is undo
_KEYS = [key.value for key in PadKey]


@dataclass
class Played:
    games: int = 0
    ended: int = 0
    inputs: int = 0


def check(game: AnyGame) -> Played:
    """Raises LiftboyError with the broken rule, and the record of the game that shows it."""
    played, secrecy = Played(), Secrecy()
    match = None
    try:
        art = game.art()
        for seed in range(GAMES):
            random, match = Random(seed), None
            most = _ENOUGH_INPUTS if played.ended else MOST_INPUTS
            for match in islice(_play(_begin(game, seed, random), random, secrecy), most):
                played.inputs += 1
                _check_position(match, random, art)
                secrecy.check(match, random)
            assert match
            _check_record(match)
            played.games += 1
            played.ended += match.over
        match = None
        insist(played.ended, f"no game of random moves ended within {MOST_INPUTS} inputs")
        secrecy.check_hands_were_changed()
    except BrokenRule as broken:
        raise LiftboyError(f"{game.title} breaks a rule: {broken}{_so_far(match)}") from None
    except Exception as bug:
        where = "".join(traceback.format_exception(bug, limit=-3)).rstrip()
        raise LiftboyError(f"{game.title} has a bug:\n{where}{_so_far(match)}") from None
    return played


def _so_far(match: Match | None) -> str:
    if match is None:
        return ""
    moves = "".join(f"\n  {move!r}" for move in match.moves[-10:]) or " none"
    return f"\nWith {match.setup.players} players and {match.setup.options}, last moves:{moves}"


def _begin(game: AnyGame, seed: int, random: Random) -> Match:
    """Each preset, then other options; every number of players; and some computer players."""
    if seed < len(game.presets):
        options = game.presets[seed].options
    else:
        options = game.read_options({o.name: random.choice([*o.values]) for o in game.options})
    players = game.players[seed % len(game.players)]
    seats = [Seat(colour) for colour in random.sample(COLOURS, players)]
    if game.has_computers and players > 1 and seed % 3 == 2:
        seats[-1] = replace(seats[-1], level=random.choice(list(Level)))
    setup = setup_for(game, seats, options, random.randint(1, players))
    return Match.begin(game, setup, seats, seed)


def _play(match: Match, random: Random, secrecy: Secrecy) -> Iterator[Match]:
    while True:
        yield match
        if match.over:
            return
        # Each kind of intent is as likely as another, however many of it there are.
        kinds: dict[type, list[Choice]] = {}
        for choice in choices(match):
            kinds.setdefault(type(choice.offer.intent), []).append(choice)
        insist(kinds, "nothing is on offer, but `result` does not end the game")
        choice = random.choice(random.choice(list(kinds.values())))
        before, match = match, after(match, choice)
        secrecy.follow(before, choice, match, random)


def _check_position(match: Match, random: Random, art: Collection[str]) -> None:
    _check_offers(match, random)
    _check_saving(match)
    _check_art(match, art)
    view, language = match.view(), random.choice(list(LANGUAGES))
    json.dumps(view_json(match.view(random.choice(match.setup.seats)), language))
    if not view.over:
        match.game.draw(Canvas(language), view)
        _check_lessons(match, language, art)


def _check_lessons(match: Match, language: str, art: Collection[str]) -> None:
    game, labels = match.game, tuple(seat.label for seat in match.view().seats)
    table = Learners(match.setup, frozenset(), (1,), (), match.seats, labels)
    before = () if match.can_undo else game.set_up_lessons(table)
    for lesson in (*before, *game.lessons(match.view(), table)):
        _check_tokens(lesson.tokens, art)
        for words in (lesson.title, lesson.words, *lesson.on_phones.values()):
            translate(words, language)


def _check_offers(match: Match, random: Random) -> None:
    found, public = choices(match), match.view().offers
    by_id = {offer.id: offer.intent for offer, _seat in found}
    for offer, _seat in found:
        name = offer.id
        insist(by_id[name] == offer.intent, f"two different intents both print as {name}")
        button = str(offer.button or "ok")
        insist(button in (*_BUTTONS, offers.BY_UNDO), f"{name} needs a button of {_BUTTONS}")
        insist(str(offer.key or 0) in _KEYS, f"{name} needs a key of {_KEYS}")
    for offer in public:
        insist(
            not offer.label or offer.button or offer.tag or offer in offers.listed(public),
            f"the box cannot take {offer.id}: give it a button, or leave ◀ ▶ and OK free",
        )
    for choice in random.sample(found, min(len(found), _OFFERS_TRIED)):
        answer = answer_to(match, choice)
        if isinstance(answer, Refusal) and not answer.for_a_secret:
            raise BrokenRule(f"{choice.offer.id} is offered, but `respond` refuses it")


def _check_art(match: Match, art: Collection[str]) -> None:
    for view in map(match.view, match.setup.seats):
        zones = [*view.zones, *(view.own.zones if view.own else ())]
        tokens = [token for zone in zones for token in zone.tokens]
        _check_tokens(tokens + [offer.picture for offer in view.offers if offer.picture], art)


def _check_tokens(tokens: Iterable[Token], art: Collection[str]) -> None:
    for token in tokens:
        name = token.art
        insist(not name or name in art, f"a token shows '{name}', but there is no art/{name}.svg")


def _check_saving(match: Match) -> None:
    game, step = match.game, match.position.step
    stored = write_step(step, game.stored_steps)
    insist(
        read_step(stored, game.stored_steps) == step,
        f"the step {step!r} is saved as {stored}, which does not read back",
    )
    done = match.entries[-2].moves if match.can_undo else 0
    for move in match.moves[done:]:
        line = game.write_move(move)
        try:
            same = read_move(game, line, match.setup.names) == move
        except BadInput:
            same = False
        insist(same, f"the move {move!r} is written as '{line}', which does not read back")


def _check_record(match: Match) -> None:
    record = Record.of(match)
    try:
        again = read_record(record.text)
    except BadInput as error:
        raise BrokenRule(f"its record does not read back: {error}") from None
    insist(again.state == match.state, "its record leads to another state; let `chance` draw")
    json.dumps([record.summary, [*map(translate, match.game.story(match.setup, match.moves))]])
