"""The one import that a game's author needs. docs/api.md describes each name."""

from liftboy.engine.description import Preset
from liftboy.engine.flow import Accepted, Timer
from liftboy.engine.game import Game, Result
from liftboy.engine.game import GamePosition as Position
from liftboy.engine.intents import Refusal, TimeUp
from liftboy.engine.lessons import Learners, Lesson
from liftboy.engine.luck import Luck
from liftboy.engine.offers import Offer
from liftboy.engine.picture import Token, Zone
from liftboy.engine.pieces import Piece, PieceSet
from liftboy.engine.sealing import SealedChoice
from liftboy.engine.setup import IllegalMove, Level, Option, Setup, replaced, require
from liftboy.engine.view import Hand, View
from liftboy.events import Colour
from liftboy.ui.canvas import Canvas
from liftboy.words import Domain, Words

__all__ = [
    "Accepted",
    "Canvas",
    "Colour",
    "Domain",
    "Game",
    "Hand",
    "IllegalMove",
    "Learners",
    "Lesson",
    "Level",
    "Luck",
    "Offer",
    "Option",
    "Piece",
    "PieceSet",
    "Position",
    "Preset",
    "Refusal",
    "Result",
    "SealedChoice",
    "Setup",
    "TimeUp",
    "Timer",
    "Token",
    "View",
    "Words",
    "Zone",
    "replaced",
    "require",
]
