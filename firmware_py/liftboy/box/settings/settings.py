"""The settings menu, and switching off. Its scenes load when it opens, to keep start-up short."""

from dataclasses import dataclass

from liftboy.box.menus import Item, Menu, Question, back_to
from liftboy.box.scene import (
    Action,
    Context,
    PowerOff,
    PrepareGift,
    Response,
    Scene,
    SceneInput,
    go_home,
    to,
)
from liftboy.engine.installed import renamable_groups
from liftboy.events import WIDTH
from liftboy.piece_names import Renamable
from liftboy.ui import pictures
from liftboy.ui.canvas import LINES, Canvas
from liftboy.ui.language import LANGUAGES
from liftboy.words import Words, _


def menu(back: Action) -> Menu:
    def items(context: Context) -> list[Item]:
        from liftboy.box.settings import about, enrolment, renaming, selftest

        return [
            *quick_items(context),
            Item(_("Tags"), lambda _context, menu: Response(enrolment.menu(to(menu)))),
            Item(_("Self-test"), lambda _context, menu: Response(selftest.PanelTest(to(menu)))),
            *comfort_items(context),
            Item(renaming.TITLE, renaming.open_menu),
            Item(about.TITLE, lambda _context, menu: Response(about.About(about.TITLE, to(menu)))),
            *(_names_or_numbers(g, context) for g in renamable_groups().values() if g.has_numbers),
            Item(_("Prepare as a gift"), _ask_about_gift),
        ]

    return Menu(_("Settings"), back, items)


def quick_items(context: Context) -> list[Item]:
    """The settings that the pause menu has too. Each press moves to the next value."""
    muted = context.saved.settings.muted
    codes = list(LANGUAGES)
    following = codes[(codes.index(context.language) + 1) % len(codes)]
    translated = context.saved.with_settings(language=following)
    return [
        # Each catalogue gives its own language's name for "English".
        Item(_("Language"), lambda _c, menu: Response(menu, saved=translated), _("English")),
        _toggle(_("Sound"), not muted, muted=not muted),
    ]


def comfort_items(context: Context) -> list[Item]:
    """The pause menu has these too."""
    from liftboy.box.settings import keypads

    settings = context.saved.settings
    return [
        _toggle(_("Large print"), settings.large_print, large_print=not settings.large_print),
        _toggle(_("Small hands"), settings.small_hands, small_hands=not settings.small_hands),
        _toggle(_("Voice"), settings.voice, voice=not settings.voice),
        Item(
            keypads.TITLE,
            lambda _c, menu: Response(keypads.KeypadList(keypads.TITLE, back_to(menu))),
        ),
    ]


def _toggle(label: Words, is_on: bool, **change: bool) -> Item:
    def toggle(context: Context, menu: Menu) -> Response:
        return Response(menu, saved=context.saved.with_settings(**change))

    return Item(label, toggle, _("on") if is_on else _("off"))


def _names_or_numbers(group: Renamable, context: Context) -> Item:
    names = context.saved.settings.piece_names
    is_on = group.key in names.numbers_only
    switched = context.saved.with_settings(
        piece_names=names.with_numbers_only(group.key, not is_on)
    )
    value = _("numbers") if is_on else _("names")
    return Item(group.title, lambda _context, menu: Response(menu, saved=switched), value)


def _ask_about_gift(_context: Context, menu: Menu) -> Response:
    def yes(_context: Context) -> Response:
        return Response(menu, None, request=PrepareGift())

    words = _("Games, players and phones are set aside. Tags and the pieces’ names stay.")
    return Response(Question(_("As a gift?"), back_to(menu), words, yes))


def switch_off(back: Action) -> Question:
    def yes(_context: Context) -> Response:
        return Response(Goodbye(), request=PowerOff())

    return Question(
        _("Switch off?"), back, _("To start again, unplug the box and plug it in."), yes
    )


@dataclass(frozen=True)
class Goodbye(Scene):
    """If the box is still running, any input brings the menu back."""

    def respond(self, event: SceneInput, context: Context) -> Response:
        return go_home(context)

    def draw(self, canvas: Canvas, context: Context) -> None:
        logo = pictures.named("logo")
        canvas.picture(logo, (WIDTH - logo.width) // 2, 2)
        canvas.centred(self.waiting(context), LINES[2] + 2, lines=3)

    def waiting(self, context: Context) -> Words:
        return _("Goodbye! Wait ten seconds, then pull the plug.")
