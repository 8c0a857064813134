"""How much the server takes from the network."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    each_second: float


CONNECTIONS, CONNECTIONS_PER_ADDRESS = 192, 64
IDLE_CONNECTION_SECONDS = 10.0  # with no whole request
PAGES, PAGES_PER_DEVICE, STRANGERS_PAGES = 32, 4, 8  # open WebSockets
MESSAGE_BYTES = 1024
BODY_BYTES = 4096
HTTP_REQUESTS = Rate(400, 50)  # from one address
WRONG_KEYS = Rate(5, 0.1)  # from one address
MESSAGES = Rate(40, 10)  # from one device

_MOST_SENDERS = 1024


class Allowance:
    """A token bucket for each sender."""

    def __init__(self, rate: Rate, now: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._now = rate, now
        self._left: dict[str, tuple[float, float]] = {}  # how many, and when

    def has_any(self, sender: str = "") -> bool:
        return self._available(sender) >= 1

    def spend(self, sender: str = "") -> bool:
        """False if there is nothing left to spend."""
        available = self._available(sender)
        if available < 1:
            return False
        self._left.pop(sender, None)
        self._left[sender] = available - 1, self._now()
        if len(self._left) > _MOST_SENDERS:
            del self._left[next(iter(self._left))]
        return True

    def _available(self, sender: str) -> float:
        if sender not in self._left:
            return self._rate.at_once
        left, since = self._left[sender]
        return min(self._rate.at_once, left + (self._now() - since) * self._rate.each_second)
