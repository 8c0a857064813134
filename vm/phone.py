"""A phone inside the guest: its camera reads the panel, and its browser is a program there."""

import json
import shlex
from typing import Any

import zxingcpp

from tools.photo import as_photo
from vm.pi import BOOT_SECONDS, Pi, expect

HOME_ADDRESS = "192.168.77.1"  # on the guest's loopback, where it stands for the home network
ASK_TO_BE_OWNER = json.dumps({"do": "ask", "for": "owner"})


def turn_phones_on(pi: Pi) -> None:
    """From the main menu's first entry to the screen with the codes."""
    for entry in ("Switch off", "Status", "Phones"):
        pi.press("left", then=entry)
    pi.press("ok", then="Turn on")
    pi.press("ok")


def scan(pi: Pi, start: str) -> str:
    """Waits for a code whose text starts so."""

    def seen() -> list[str]:
        codes = zxingcpp.read_barcodes(as_photo(pi.header.picture, 4))
        return [code.text for code in codes if code.text.startswith(start)]

    pi.wait_until(seen, f"a code for {start}", BOOT_SECONDS)
    return seen()[0]


def address_at_home(pi: Pi) -> str:
    """Gives the guest an address without any radio, turns phones on, and reads the code."""
    pi.run(f"ip address replace {HOME_ADDRESS}/32 dev lo")
    turn_phones_on(pi)
    return scan(pi, f"http://{HOME_ADDRESS}:")


def browse(pi: Pi, url: str, *steps: str, namespace: str = "") -> Any:
    """See guest/programs/phone.py. With a network namespace, it has only that one's radio."""
    command = ["/opt/liftboy/current/bin/python", pi.copy_program("phone.py"), url, *steps]
    within = ["ip", "netns", "exec", namespace] if namespace else []
    return json.loads(pi.run(shlex.join([*within, *command])))


def grant(pi: Pi, code: str) -> None:
    """From the menu of *Phones and TV*, and back to it."""
    pi.wait_for(code)
    pi.press("ok", then=f"Code {code}")
    pi.press("ok")
    pi.wait_until(lambda: pi.says("Turn off") and not pi.says(code), "the menu")


def become_owner(pi: Pi, url: str, namespace: str = "") -> None:
    """From the screen with the codes, to the menu of *Phones and TV*."""
    asking = browse(pi, url, ASK_TO_BE_OWNER, namespace=namespace)["me"]["asking"]
    expect(asking, "the box did not take the request")
    pi.press("back")
    grant(pi, asking["code"])
