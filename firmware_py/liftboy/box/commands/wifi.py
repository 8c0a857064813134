"""What the Wi-Fi's keeper tells the box. A game that is being set up or played never notices."""

from dataclasses import dataclass, replace

from liftboy.box.commands.command import Command, Outcome, with_network
from liftboy.box.commands.lobby import is_idle
from liftboy.box.menus import Pages
from liftboy.box.scene import Context, Response, Scene, go_home
from liftboy.box.settings import codes
from liftboy.box.wifi import FailedJoin, Wifi
from liftboy.events import Sound


@dataclass(frozen=True)
class SetWifi(Command):
    wifi: Wifi

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        return with_network(replace(context.network, wifi=self.wifi), scene, context)


@dataclass(frozen=True)
class JoinEnded(Command):
    """The owner's page has lost the box by now, so only the OLED can say how it went."""

    failed: FailedJoin | None

    def outcome(self, scene: Scene, context: Context) -> Outcome:
        saved = None if self.failed else context.saved.with_own_wifi(on=False)
        if not is_idle(scene, context):
            return Response(scene, None, saved)
        way_in = codes.Codes(codes.TITLE, go_home)
        if self.failed is None:
            return Response(way_in, Sound.FOUND, saved)
        why = [codes.about_failure(self.failed)]
        return Response(Pages(codes.WIFI, lambda _context: Response(way_in), why), Sound.WARNING)
