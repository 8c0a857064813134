"""The marks for the league's words, and those that the terminal and the page both say."""

from liftboy.engine.installed import GAMES
from liftboy.stats.reports import RECENT_GAMES
from liftboy.words import Domain, Text, Words

_DOMAIN = Domain(__package__)
_, n_ = _DOMAIN.gettext, _DOMAIN.ngettext

NO_GAMES = _("No game has been finished yet.")
NO_NAMES = _("Only guests and computer players so far. Pick a name at seating to join the league.")
RECALL_NOTE = _(
    "Recall: how often a player was right when the answer could be known, in their last {n} games.",
    n=RECENT_GAMES,
)


def games_played(count: int) -> Text:
    return n_("{n} game", "{n} games", count)


def game_title(name: str) -> Words:
    """A store may hold games of a kind that has been uninstalled since."""
    return GAMES[name].title if name in GAMES else _("{game} (not installed)", game=name)
