"""What the league's tables and its page say. Their catalogues are in `locale`, beside this file."""

from dataclasses import replace

from liftboy.ui.language import translate
from liftboy.words import Domain, Text

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext

TITLE = _("The league")
GAMES = n_("{n} game", "{n} games", 0)
PLAYER = _("Player")
RATING = _("Rating")
PLAYS = _("Plays")
WINS = _("Wins")
RECALL = _("Recall")
SOLO_BEST = _("Solo best")
PASSENGERS = _("Passengers")
TURNS = _("Turns")
GAME_AXIS = _("game")
MONTHS = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
DATE = _("{day} {month} {year}")
PERCENT = _("{n}%")
RECALL_CHART = _("Recall, over {n} games")
NO_GAMES = _("No game has been finished yet.")
NO_NAMES = _("Only guests and computer players so far. Pick a name at seating to join the league.")
NO_RECALL = _(
    "No recall yet: these games did not tell the box enough. Blackout needs the option “{option}”."
)
MOST_PLAYED = _("The charts show the {n} who have played most.")
RATING_NOTE = _(
    "Rating: everyone starts at {start}, and gains most by finishing ahead of stronger players. "
    "Computer players count as easy {easy}, medium {medium}, hard {hard}."
)
RECALL_NOTE = _(
    "Recall: how often a player was right when the answer could be known, in their last {n} games."
)


def say(text: Text, language: str = "en", /, **values: str | int) -> str:
    return translate(replace(text, values=tuple(values.items())), language)
