"""The table for a game that has none of its own: its pieces lie in a tray, ready to be tapped."""

from liftboy.engine.view import View
from liftboy_sim.table.game_table import GameTable, Use
from liftboy_sim.table.hand import Gesture, tap
from liftboy_sim.table.observation import Observation
from liftboy_sim.table.pieces import Spot, TablePiece

Seen = Observation[View, None]


class PlainTable(GameTable[View, None]):
    def __init__(self, seen: Seen) -> None:
        super().__init__(seen)
        self.pieces = [
            TablePiece(f"token{n}", "token", Spot("tray"), piece.label, piece.owner, up=True)
            for n, piece in enumerate(seen.pieces)
            if piece.owner is None or seen.view.seat_of(piece.owner)
        ]

    def turn(self, piece: TablePiece, seen: Seen) -> None:
        """A token has no other side."""

    def use(self, piece: TablePiece, seen: Seen) -> Use | None:
        return Use.PLAY if piece.label in seen.tappable else None

    def play(self, piece: TablePiece, seen: Seen, spot: Spot | None) -> Gesture:
        return tap(piece)

    def facts(self, seen: Seen) -> dict[str, object]:
        acting = seen.view.acting
        return {"plain": True, "roles": {}, "acting": acting[0] if len(acting) == 1 else None}
