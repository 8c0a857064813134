"""Teaching the box which tag is on which piece, with no other tool."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from liftboy.box.menus import Item, Menu, Question
from liftboy.box.scene import Action, Context, Notice, Response, Scene, SceneInput, to
from liftboy.engine.installed import GAMES, piece_sets
from liftboy.engine.intents import Refusal
from liftboy.engine.pieces import Piece, PieceSet
from liftboy.events import WIDTH, Button, Hold, Press, Sound, Tap, is_random
from liftboy.ui import pictures
from liftboy.ui.canvas import LINES, Align, Canvas
from liftboy.words import Words, _, n_

_RANDOM = _("That tag changes its number each time, as phones do. Use a sticker.")


def menu(back: Action) -> Menu:
    items = [
        Item(_("Enrol pieces"), partial(_choose_set, _("Enrol pieces"), _enrol)),
        Item(_("Replace one piece"), partial(_choose_set, _("Replace one piece"), _choose_piece)),
        Item(_("Add spare tags"), partial(_choose_set, _("Add spare tags"), _add_spares)),
        Item(_("Check a tag"), _check),
    ]
    return Menu(_("Tags"), back, lambda _context: items)


def _uids(tags: Mapping[str, str], piece: Piece) -> list[str]:
    return [uid for uid, label in tags.items() if label == piece.label]


def _in_play(piece: Piece | None, context: Context) -> Refusal | None:
    """Naming a piece of an unfinished game would let someone read it face down."""
    games = {match.game.name for match in context.saved.unfinished}
    if piece is None or piece.game not in games:
        return None
    title = GAMES[piece.game].title
    return Refusal(
        _("Not while {game} waits under Continue. Finish it, or give it up.", game=title)
    )


def _choose_set(
    title: Words, then: Callable[[PieceSet, Context, Menu], Response], context: Context, back: Menu
) -> Response | Refusal:
    def items(context: Context) -> list[Item]:
        tagged = set(context.saved.tags.values())
        return [
            Item(
                own.name,
                partial(then, own),
                f"{sum(piece.label in tagged for piece in own.pieces)}/{len(own.pieces)}",
            )
            for own in piece_sets()
        ]

    return _without_reader(context) or Response(Menu(title, to(back), items))


def _without_reader(context: Context) -> Refusal | None:
    if any(context.readers):
        return None
    return Refusal(_("No reader answers. Check its wires, or run the self-test."))


def _enrol(pieces: PieceSet, _context: Context, menu: Menu) -> Response:
    following = replace(menu, index=min(menu.index + 1, len(piece_sets()) - 1))
    return Response(Enrolling(pieces.pieces, menu, following))


def _add_spares(pieces: PieceSet, _context: Context, menu: Menu) -> Response:
    return Response(Enrolling(pieces.pieces, menu, menu, spare=True))


def _choose_piece(pieces: PieceSet, _context: Context, back: Menu) -> Response:
    def one(piece: Piece, _context: Context, menu: Menu) -> Response:
        return Response(Enrolling((piece,), menu, menu))

    items = [Item(piece.name, partial(one, piece)) for piece in pieces.pieces]
    return Response(Menu(pieces.name, to(back), lambda _context: items))


@dataclass(frozen=True)
class Enrolling(Scene):
    """Names each piece in turn. Every tap is saved at once."""

    pieces: Sequence[Piece]
    back: Scene
    after: Scene
    spare: bool = False
    index: int = 0

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        match event:
            case Tap(uid) if is_random(uid):
                return Refusal(_RANDOM)
            case Tap(beside=beside) if beside:
                return Refusal(_("More than one tag is on the reader. Tap one alone."))
            case Tap(uid) if refusal := _in_play(context.pieces(uid), context):
                return refusal  # the same for every piece, the one asked for included
            case Tap(uid):
                other = context.pieces(uid)
                if other is None or other == self.pieces[self.index]:
                    return self._enrolled(uid, context)
                return Response(self._move_tag(uid, other), Sound.REFUSED)
            case Press(Button.RIGHT):
                return Response(self._next())
            case Press(Button.LEFT) if self.index:
                return Response(replace(self, index=self.index - 1), Sound.UNDO)
            case Press(Button.BACK) | Hold(Button.BACK):
                return Response(self.back)
        return Refusal()

    def _next(self) -> Scene:
        return (
            replace(self, index=self.index + 1) if self.index + 1 < len(self.pieces) else self.after
        )

    def _move_tag(self, uid: str, other: Piece) -> Question:
        words = _(
            "That tag is already {other}. Make it {piece}?",
            other=other.name,
            piece=self.pieces[self.index].name,
        )
        return Question(_("Tag in use"), to(self), words, partial(self._enrolled, uid))

    def _enrolled(self, uid: str, context: Context) -> Response:
        piece, tags = self.pieces[self.index], dict(context.saved.tags)
        old = _uids(tags, piece)
        # With spares, the box cannot know which tag was lost, so it forgets none. Nor does it
        # in a game, where the one face-down piece with an unknown tag would stand out.
        if len(old) == 1 and not (self.spare or _in_play(piece, context)):
            del tags[old[0]]
        tags[uid] = piece.label
        scene = self._next()
        notice = (
            Notice("✓", _("Done. The box knows these tags."), 1.5) if scene is self.after else None
        )
        return Response(scene, Sound.FOUND, replace(context.saved, tags=tags), notice)

    def draw(self, canvas: Canvas, context: Context) -> None:
        piece = self.pieces[self.index]
        title = _("Tap a spare") if self.spare else _("Tap this piece")
        canvas.header(title, f"{self.index + 1}/{len(self.pieces)}")
        count = len(_uids(context.saved.tags, piece))
        _draw_piece(
            canvas, piece, n_("has {n} tag", "has {n} tags", count) if count else _("no tag yet")
        )
        canvas.hints("↩", _("◀ redo") if self.index else None, _("skip ▶"))

    def waiting(self, context: Context) -> Words:
        return _(
            "Tap {piece} on the reader, or press ▶ to skip it.", piece=self.pieces[self.index].name
        )


def _draw_piece(canvas: Canvas, piece: Piece, note: Words) -> None:
    picture = GAMES[piece.game].piece_picture(piece, canvas.piece_names)
    canvas.picture(picture, (32 - picture.width) // 2, 32 - picture.height // 2)
    font = canvas.boldest(piece.name, 130)
    canvas.text(piece.name, 35, LINES[0] + 3, font=font, align=Align.CENTRE, lines=2)
    canvas.text(note, 35, LINES[3] - 3, align=Align.CENTRE)


def _check(context: Context, menu: Menu) -> Response | Refusal:
    return _without_reader(context) or Response(Checking(menu))


@dataclass(frozen=True)
class Checking(Scene):
    back: Scene
    uid: str | None = None

    def respond(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        match event:
            case Tap(uid) if refusal := _in_play(context.pieces(uid), context):
                return refusal
            case Tap(uid):
                return Response(replace(self, uid=uid))
            case Hold(Button.OK) if self.uid in context.saved.tags:
                tags = {uid: label for uid, label in context.saved.tags.items() if uid != self.uid}
                return Response(self, Sound.UNDO, replace(context.saved, tags=tags))
            case Press(Button.BACK) | Hold(Button.BACK):
                return Response(self.back)
        return Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header(_("Check a tag"))
        piece = context.pieces(self.uid) if self.uid else None
        if self.uid is None:
            canvas.picture(pictures.named("reader"), (WIDTH - 24) // 2, 14)
            canvas.centred(_("Tap any tag"), LINES[3])
        elif piece:
            _draw_piece(canvas, piece, self.uid if len(self.uid) <= 14 else f"…{self.uid[-12:]}")
        elif is_random(self.uid):
            canvas.centred(_RANDOM, LINES[0], lines=4)
        else:
            canvas.centred(
                _("Unknown tag"), LINES[1] - 3, font=canvas.boldest(_("Unknown tag"), WIDTH)
            )
            canvas.centred(self.uid[-20:], LINES[2] + 2)
        canvas.hints("↩", _("hold 🆗 to forget") if piece else _("⬚ tap"))

    def waiting(self, context: Context) -> Words:
        return _("Tap a tag, or press ↩ to go back.")
