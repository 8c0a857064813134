"""Commands by which the program around the box has it show something."""

from dataclasses import dataclass, replace

from liftboy.box.access import Address, Offline
from liftboy.box.commands.command import Command, Outcome, with_network
from liftboy.box.scene import Context, Lacks, Notice, Response, Scene
from liftboy.events import Sound


@dataclass(frozen=True)
class Warn(Command):
    notice: Notice
    go_home: bool = False

    def outcome(self, scene: Scene, context: Context) -> Response:
        return Response(context.home if self.go_home else scene, Sound.WARNING, notice=self.notice)


@dataclass(frozen=True)
class ShowScene(Command):
    """For a screen that no input leads to, such as why the box cannot start."""

    scene: Scene

    def outcome(self, scene: Scene, context: Context) -> Response:
        return Response(self.scene, None)


@dataclass(frozen=True)
class SetLacks(Command):
    lacks: Lacks

    def outcome(self, scene: Scene, context: Context) -> Response:
        return Response(scene, None, lacks=self.lacks)


@dataclass(frozen=True)
class SetAddress(Command):
    address: Address | Offline

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return with_network(replace(context.network, address=self.address), scene, context)
