"""*About*: the version, and the address of the owner's page."""

from dataclasses import dataclass

from liftboy import __version__
from liftboy.box.access import Address
from liftboy.box.menus import Chooser
from liftboy.box.scene import Context, Response, SceneInput
from liftboy.box.settings.codes import why_not_reachable
from liftboy.engine.intents import Refusal
from liftboy.events import Button, Press
from liftboy.ui import widgets
from liftboy.ui.canvas import LINES, Canvas
from liftboy.ui.fonts import BOLD
from liftboy.words import Words, _

TITLE = _("About")


@dataclass(frozen=True)
class About(Chooser):
    def chosen(self, event: SceneInput, context: Context) -> Response | Refusal | None:
        return self.back(context) if event == Press(Button.OK) else Refusal()

    def draw(self, canvas: Canvas, context: Context) -> None:
        canvas.header("liftboy", __version__)
        address = context.network.address
        if not context.saved.access.on:
            words = _("For the owner’s page, turn on “Phones and TV”.")
            widgets.paragraph(canvas, words)
        elif why := why_not_reachable(context.network):
            widgets.paragraph(canvas, why)
        elif isinstance(address, Address):
            canvas.centred(_("The owner’s page:"), LINES[0])
            canvas.centred(address.host, LINES[1] + 3, font=BOLD)
            canvas.centred(f":{address.port}/owner", LINES[2] + 4, font=BOLD)
        canvas.hints(_("↩ back"))

    def waiting(self, context: Context) -> Words:
        return _("Press 🆗 to go on, or ↩ to go back.")
