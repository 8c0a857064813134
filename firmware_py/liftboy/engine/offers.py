"""What can be done now. Legality, buttons, keypads and the phones' controls follow from it."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from liftboy.engine.intents import Intent, Refusal
from liftboy.engine.picture import Token, require_one_of
from liftboy.engine.pieces import Piece
from liftboy.events import Button, Hold, PadKey, Press
from liftboy.words import Words

# On a phone: a large button, a modest one, a green or red one, one at the top, or the whole screen.
Look = Literal["main", "quiet", "yes", "no", "small", "huge"]

BOX_ONLY = ()  # for `by`: no seat's remote may take the offer
BY_UNDO = "undo"  # not public, for `button`: on the box, the undo does the same
_LIST_BUTTONS = (Button.LEFT, Button.RIGHT, Button.OK)


@dataclass(frozen=True)
class Offer:
    """Where two offers name the same button, key or tag, the first one gets it.

    If the intent is a Refusal, the offer only says why its button, key or tag does nothing now.
    """

    intent: Intent
    label: Words | None = None  # without one, no screen lists it
    _: KW_ONLY
    by: int | tuple[int, ...] | None = None  # the seats whose remotes may take it; None for all
    button: str | int | None = None  # on the box: 1 to 6, "left", "right" or "ok"
    held: bool = False  # the button is held, not pressed
    key: str | int | None = None  # on a keypad: 0 to 9, "+", "-" or "enter"
    tag: str | None = None  # a piece's label, or its first words: "card 2 7", "card 2" or "card"
    picture: Token | None = None  # if it lies in a zone on the phone, it is touched there
    look: Look = "main"
    icon: str = ""  # not public: one of the pages' own line drawings

    def __post_init__(self) -> None:
        require_one_of(Look, self.look, "an offer's look")

    @property
    def id(self) -> str:
        """By which a page names the offer that it takes."""
        return repr(self.intent)

    @property
    def is_refusal(self) -> bool:
        return isinstance(self.intent, Refusal)

    def is_for(self, seat: int) -> bool:
        if isinstance(self.by, tuple):
            return seat in self.by
        return self.by in (None, seat)


def _first_intent(offers: Iterable[Offer]) -> Intent | Refusal:
    return next((offer.intent for offer in offers), Refusal())


def by_button(offers: Sequence[Offer], event: Press | Hold) -> Intent | Refusal:
    held = isinstance(event, Hold)
    return _first_intent(o for o in offers if str(o.button) == event.button and o.held == held)


def by_key(offers: Sequence[Offer], key: PadKey) -> Intent | Refusal:
    return _first_intent(offer for offer in offers if str(offer.key) == key)


def by_tag(offers: Sequence[Offer], piece: Piece) -> Intent | Refusal:
    return _first_intent(offer for offer in offers if offer.tag and piece.answers_to(offer.tag))


def listed(offers: Sequence[Offer]) -> list[Offer]:
    """Those with no button, which the box lets people choose with ◀ ▶ 🆗 while these are free."""
    if any(offer.button in _LIST_BUTTONS and not offer.held for offer in offers):
        return []
    return [offer for offer in offers if offer.label and offer.button is None]
