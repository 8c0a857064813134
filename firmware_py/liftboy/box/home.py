"""The main menu, and each game's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from liftboy.box import standings, status, timer_and_die, warnings
from liftboy.box.guide import switch
from liftboy.box.menus import Dial, Item, Menu, Pages
from liftboy.box.play import playing
from liftboy.box.scene import Action, Context, Response, Scene, SceneInput, to
from liftboy.box.settings import codes, phones, settings
from liftboy.box.setup import resuming
from liftboy.engine.game import AnyGame
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import Refusal
from liftboy.engine.setup import Option, Value
from liftboy.events import DIRECTIONS, Button, Press
from liftboy.ui import pictures
from liftboy.ui.bitmap import Bitmap
from liftboy.ui.canvas import Align, Canvas
from liftboy.ui.fonts import LARGE
from liftboy.words import Words, _

# Released scripts count their presses through this menu, so any further game goes near its end.
_FIRST_GAMES = 2


@dataclass(frozen=True)
class _Card:
    title: Words
    note: Words
    picture: Bitmap
    action: Action


@dataclass(frozen=True)
class Home(Scene):
    """One card at a time, big enough to read across the table."""

    index: int = 0

    def _cards(self, context: Context) -> list[_Card]:
        saved, back = context.saved, to(self)
        games = [_game_card(game, back) for game in GAMES.values()]
        cards = games[:_FIRST_GAMES]
        if saved.unfinished:
            note: Words = saved.unfinished[0].game.title
            cards.append(_Card(_("Continue"), note, LARGE.render("▶"), to(resuming.ResumeOffer())))
        if saved.last_finished:
            note = _("Podium and rematch")
            cards.append(_Card(_("Last game"), note, LARGE.render("♛"), _last_game))
        league, setting = standings.menu(back), settings.menu(back)
        cards += [
            _Card(_("League"), _("Wins and ratings"), pictures.named("trophy"), to(league)),
            _Card(_("Settings"), _("Language, sound, tags"), pictures.named("gear"), to(setting)),
        ]
        if context.trouble:
            why = Pages(_("⚠ Warning"), back, warnings.pages(context.trouble, context.loss))
            cards.append(
                _Card(_("Warning"), warnings.label(context.trouble), LARGE.render("⚠"), to(why))
            )
        off = settings.switch_off(back)
        cards += games[_FIRST_GAMES:]
        tools = to(timer_and_die.TimerAndDie(back))
        cards.append(_Card(timer_and_die.TITLE, _("Keep your own score"), pictures.die(5), tools))
        cards.append(
            _Card(codes.TITLE, phones.note(context), pictures.named("phone"), to(phones.menu(back)))
        )
        missing = len(status.missing_parts(context))
        picture = LARGE.render("⚠") if missing else pictures.named("status")
        return [
            *cards,
            _Card(status.TITLE, status.summary(missing), picture, partial(status.show, back)),
            _Card(_("Switch off"), _("Games are kept"), pictures.named("power"), to(off)),
        ]

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        cards = self._cards(context)
        match event:
            case Press(button) if button in DIRECTIONS:
                return Response(Home((self.index + DIRECTIONS[button]) % len(cards)))
            case Press(Button.OK):
                return cards[self.index % len(cards)].action(context)
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        cards = self._cards(context)
        index = self.index % len(cards)
        card = cards[index]
        # Trouble with the store has a mark of its own, on every screen.
        mark = "⚠ " if status.missing_parts(context) and not context.trouble else ""
        canvas.header("liftboy", f"{mark}{index + 1}/{len(cards)}")
        picture, x = card.picture, 26
        canvas.picture(picture, (24 - picture.width) // 2, 32 - picture.height // 2)
        canvas.headline(card.title, x, 14)
        canvas.text(card.note, x, 37, align=Align.CENTRE)
        canvas.hints(_("◀ ▶ more"), _("🆗 choose"))

    def waiting(self, context: Context) -> Words:
        return _("Choose a game with ◀ ▶, then press 🆗.")


def _game_card(game: AnyGame, back: Action) -> _Card:
    players = _("{fewest} to {most} players", fewest=game.players[0], most=game.players[-1])
    menu = Menu(game.title, back, partial(_game_items, game))
    return _Card(game.title, players, game.icon(), to(menu))


def _last_game(context: Context) -> Response:
    finished = context.saved.last_finished
    assert finished
    return Response(playing.Playing(last_ok=context.now), saved=context.saved.with_match(finished))


def _seat(game: AnyGame, options: Mapping[str, Value], context: Context, menu: Menu) -> Response:
    from liftboy.box.setup.seating import Seating

    return Response(Seating(game, {**context.saved.answers(game.name), **options}, to(menu)))


def _game_items(game: AnyGame, context: Context) -> list[Item]:
    def own_rules(_context: Context, menu: Menu) -> Response:
        return Response(Menu(_("House rules"), to(menu), partial(_option_items, game)))

    def how_to_play(_context: Context, menu: Menu) -> Response:
        return Response(Pages(game.title, to(menu), game.help))

    items = [
        Item(_("Play ({rules})", rules=preset.label), partial(_seat, game, preset.options))
        for preset in game.presets
    ]
    if game.options:
        items.append(Item(_("House rules…"), own_rules))
    return [*items, Item(_("How to play"), how_to_play), *switch.in_game_menu(game, context)]


def _option_items(game: AnyGame, context: Context) -> list[Item]:
    """The house rules are kept for the next evening."""
    chosen = context.saved.settings.options.get(game.name, {})

    def change(option: Option, _context: Context, menu: Menu) -> Response:
        values: list[Value] = list(option.values)

        def done(context: Context, index: int) -> Response:
            saved = context.saved.with_house_rule(game.name, option.name, values[index])
            return Response(menu, saved=saved)

        index = values.index(chosen.get(option.name, option.default))
        return Response(Dial(option.label, to(menu), list(map(option.shown, values)), index, done))

    return [
        Item(_("Play with these"), partial(_seat, game, chosen)),
        *(
            Item(o.label, partial(change, o), o.shown(chosen.get(o.name, o.default)))
            for o in game.options
        ),
    ]
