"""The networks in reach and those that the box knows. No answer ever has a password."""

import re
from functools import partial

from aiohttp import web

from liftboy.box.settings.codes import about_failure
from liftboy.box.wifi import Stage
from liftboy.errors import DeviceError
from liftboy.ui.language import translate
from liftboy.web.owner import work
from liftboy.web.owner.answers import Fields, done, refusal
from liftboy.web.owner.messages import Networks, WifiNetwork, WifiState
from liftboy.web.wifi_watch import WIFI, WifiWatch
from liftboy.web.words import _
from liftboy.wifi.radio import NAME_BYTES, Login, Security, as_bytes

_PASSWORD_BYTES = range(8, 64)
_WHOLE_KEY = re.compile("[0-9a-fA-F]{64}")


async def listing(request: web.Request) -> web.Response:
    watch = request.app.get(WIFI)
    if watch is None:
        return web.json_response(_without_networks("no radio"))
    try:
        found = await watch.in_turn(partial(_networks, watch, work.language_of(request)))
    except DeviceError as error:
        raise _radio_refusal(error) from None
    return web.json_response(found)


def _without_networks(state: WifiState) -> Networks:
    return {"state": state, "networks": [], "failed": None}


def _networks(watch: WifiWatch, language: str) -> Networks:
    state, keeper = watch.radio.state(), watch.keeper
    if state is None:
        return _without_networks("no radio")
    if not state.is_on:
        return _without_networks("off")
    if not state.serves_hotspot:
        keeper.scan()
    known, nearby = watch.radio.known(), {network.name: network for network in keeper.nearby}
    networks: list[WifiNetwork] = [
        {
            "name": name,
            "strength": nearby[name].strength if name in nearby else None,
            "security": nearby[name].security if name in nearby else None,
            "known": name in known,
            "joined": name == state.joined,
        }
        for name in dict.fromkeys([*nearby, *known])
    ]
    failed = keeper.wifi.failed
    return {
        "state": "hotspot" if state.serves_hotspot else "on",
        "networks": networks,
        "failed": translate(about_failure(failed), language) if failed else None,
    }


async def join(request: web.Request) -> web.Response:
    """It answers first, since joining cuts this browser off."""
    fields, watch = await Fields.of(request), _watch(request)
    name, password = fields.get("name", str), fields.get("password", str)
    seen = next((network for network in watch.keeper.nearby if network.name == name), None)
    guessed = Security.WPA if password else Security.OPEN
    login = Login(name, password, seen.security if seen else guessed, hidden=seen is None)
    _check(login)
    watch.join_soon(login)
    return done()


def _check(login: Login) -> None:
    try:
        name, password = as_bytes(login.name), login.password.encode()
    except UnicodeError:
        raise web.HTTPBadRequest(text="Send whole characters.\n") from None
    if len(name) not in NAME_BYTES:
        raise refusal(_("A network’s name has 1 to 32 letters, or fewer with accents or emoji."))
    if login.security is Security.OTHER:
        raise refusal(_("The box cannot join a network that needs a user name, or that uses WEP."))
    fits = len(password) in _PASSWORD_BYTES or bool(_WHOLE_KEY.fullmatch(login.password))
    if login.security is Security.WPA3:
        fits = bool(password)
    if login.security is not Security.OPEN and (not fits or b"\0" in password):
        raise refusal(_("A Wi-Fi password has 8 to 63 characters. Check it, and type it again."))


async def forget(request: web.Request) -> web.Response:
    name, watch = (await Fields.of(request)).get("name", str), _watch(request)
    try:
        await watch.in_turn(partial(watch.radio.forget, name))
    except DeviceError as error:
        raise _radio_refusal(error) from None
    watch.look_soon()
    return done()


def _watch(request: web.Request) -> WifiWatch:
    watch = request.app.get(WIFI)
    if watch is None or watch.keeper.wifi.stage is Stage.NO_RADIO:
        raise refusal(_("This box has no Wi-Fi that liftboy can use."))
    return watch


def _radio_refusal(error: DeviceError) -> web.HTTPException:
    return refusal(_("The box’s Wi-Fi does not answer. Try again in a minute."), error)
