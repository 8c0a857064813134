"""A command is a request from outside play, as a frozen value. `Box.run` takes every one."""

from abc import ABC, abstractmethod

from liftboy.box.access import Network
from liftboy.box.scene import Context, Response, Scene
from liftboy.engine.intents import Refusal

Outcome = Response | Refusal | None


class Command(ABC):
    @abstractmethod
    def outcome(self, scene: Scene, context: Context) -> Outcome:
        """What the box should become. None if it is so already."""


def with_network(network: Network, scene: Scene, context: Context) -> Outcome:
    return None if network == context.network else Response(scene, None, network=network)
