"""The one page that stays with the box, for a family that has no manual."""

from liftboy.printing.guide import banner, buttons, numbered_steps
from liftboy.printing.kit import Topic
from liftboy.printing.sheets import BOTTOM, TOP, Sheets
from liftboy.printing.words import _

TITLE, SUBJECT = _("Your box"), _("Keep this page with the box")
_TOPICS = (
    Topic(
        _("Start"),
        _(
            "Plug the box in, and wait for the screen. Choose a game with [left] [right] and "
            "[ok], then “Play” with [ok]. Going clockwise, each player presses a colour, and "
            "someone presses [ok]."
        ),
    ),
    Topic(
        _("Play"),
        _(
            "The box explains your first game as you play it. The top of the screen says who "
            "acts, and the bottom line which buttons work. A wrong button does no harm."
        ),
    ),
    Topic(
        _("Stop"),
        _(
            "Choose “Switch off” in the main menu, and unplug the box when the screen is dark. "
            "No game is lost, even if the power goes: the box offers it again next time."
        ),
    ),
    Topic(
        _("Phones and a TV, if you like"),
        _(
            "Choose “Phones and TV”, then “Turn on”, and scan the code with a phone’s camera. "
            "If the box is not in your Wi-Fi, it makes its own: scan the first code to join that, "
            "then press [right] twice for the second. If Android says that there is no internet, "
            "stay connected. On a TV, open the address beside the code, with /tv after it. "
            "Touch “Ask to be let in”, and choose the same four digits on the box."
        ),
    ),
    Topic(
        _("Your Wi-Fi, names, backups and updates"),
        _(
            "On a phone that has scanned the code, touch “The owner’s page”, then “Ask for the "
            "owner’s rights”. Then choose the same four digits on the box, under “Phones and TV”."
        ),
    ),
    Topic(
        _("If something is wrong"),
        _(
            "A warning sign in the main menu means that a part needs help. Choose “Status”, "
            "and do what it says, or read it aloud to whoever made the box. "
            "The buttons alone are always enough to play."
        ),
    ),
)


def add_family_page(sheets: Sheets) -> None:
    pen = sheets.pen
    with sheets.bare_page(TITLE):
        banner(pen, pen.translated(TITLE), SUBJECT)
        numbered_steps(pen, _TOPICS, TOP + 37, BOTTOM - 41, 3.6)
        buttons(pen, BOTTOM - 39)
