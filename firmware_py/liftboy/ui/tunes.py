"""The notes of each sound, and the mark that stands for it when the box is muted.

A piezo is loudest from 2 to 4 kHz, so most tunes stay near there. They differ in shape (one
blip, rising, falling, a rattle) as well as in pitch, to be told apart with eyes on the table.
"""

from liftboy.events import Colour, Note, Signal, Sound, Tune

C7, D7, E7, G7, A7, C8 = 2093, 2349, 2637, 3136, 3520, 4186
G6, E6, C6, LOW = 1568, 1319, 1047, 392


def notes(*pairs: tuple[int, int]) -> Tune:
    """From pairs of hertz and milliseconds."""
    return tuple(Note(hertz, milliseconds / 1000) for hertz, milliseconds in pairs)


_SIREN = notes((A7, 110), (D7, 110), (A7, 110), (D7, 110))
_RATTLE = notes((C7, 15), (0, 45), (A7, 15), (0, 65), (D7, 15), (0, 95), (G7, 25))
_ALARM = notes((G7, 120), (0, 50), (G7, 120), (0, 50), (C7, 400))
_FANFARE = notes(
    (G6, 110), (C7, 110), (E7, 110), (G7, 220), (0, 40), (E7, 110), (G7, 110), (C8, 450)
)
_SIGNALS = {
    Sound.ACCEPTED: Signal(notes((E7, 40)), "✓"),
    Sound.REFUSED: Signal(notes((LOW, 90), (0, 40), (LOW, 140)), "✗"),
    Sound.TICK: Signal(notes((C8, 15)), "♪", flashes=True),
    Sound.TIME_UP: Signal(_ALARM, "♪♪", flashes=True),
    Sound.COUNT: Signal(notes((G6, 150)), "!", flashes=True),
    Sound.TURN: Signal(notes((G7, 450)), "!!!", flashes=True),
    Sound.ROLL: Signal(_RATTLE, "…"),
    Sound.FOUND: Signal(notes((C7, 70), (E7, 70), (G7, 140)), "✓✓"),
    Sound.MISSED: Signal(notes((E6, 130), (C6, 220)), "×"),
    Sound.UNDO: Signal(notes((G7, 40), (E7, 40), (C7, 60)), "↩"),
    Sound.WARNING: Signal(_SIREN, "!⚠"),
    Sound.WIN: Signal(_FANFARE, "♛"),
}

_PAUSE = notes((0, 120))

# Each has a rhythm of its own, since few can tell a piezo's pitches apart from memory.
SEAT_TUNES: dict[Colour, Tune] = {
    Colour.RED: notes((A7, 220)),
    Colour.ORANGE: notes((D7, 70), (0, 50), (A7, 130)),
    Colour.YELLOW: notes((C8, 45), (0, 45), (C8, 45), (0, 45), (C8, 45)),
    Colour.GREEN: notes((G7, 130), (0, 30), (E7, 150)),
    Colour.BLUE: notes((C7, 150), (0, 40), (C7, 40), (0, 40), (C7, 40)),
    Colour.PURPLE: notes((D7, 50), (G7, 50), (A7, 50), (G7, 50), (D7, 90)),
}


def signal(sound: Sound | Signal) -> Signal:
    return sound if isinstance(sound, Signal) else _SIGNALS[sound]


def tune(sound: Sound | Signal, then: Colour | None = None) -> Tune:
    """`then` is the colour of a seat whose turn has come."""
    own = signal(sound).tune
    return own if then is None else own + _PAUSE + SEAT_TUNES[then]
