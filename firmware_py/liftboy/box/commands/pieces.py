"""Commands that say what the family calls its pieces. The scene stays, with any timer that runs."""

from collections.abc import Mapping
from dataclasses import dataclass

from liftboy.box.commands.command import Command
from liftboy.box.scene import Context, Response, Scene
from liftboy.piece_names import Renamable


@dataclass(frozen=True)
class RenamePieces(Command):
    group: Renamable
    typed: Mapping[str, str]  # by the piece's key, and without flaws

    def outcome(self, scene: Scene, context: Context) -> Response:
        names = context.saved.settings.piece_names.with_typed(self.group, self.typed)
        return Response(scene, None, context.saved.with_settings(piece_names=names))


@dataclass(frozen=True)
class SetNumbersOnly(Command):
    group: str
    on: bool

    def outcome(self, scene: Scene, context: Context) -> Response:
        names = context.saved.settings.piece_names.with_numbers_only(self.group, self.on)
        return Response(scene, None, context.saved.with_settings(piece_names=names))
