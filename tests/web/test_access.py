"""Who gets in: the key, grants, the owner, and forgetting."""

import socket

import pytest
import zxingcpp
from PIL import ImageFilter

from liftboy.box.access import OWNER_IDLE_SECONDS, REQUEST_SECONDS
from liftboy_sim.picture import as_image
from tests.web.hosted import LOOPBACK, eventually


def is_listening(box):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, box.port)) == 0


def test_the_server_is_off_until_it_is_turned_on_and_stays_as_it_was_left(host):
    box = host(on=False)
    box.do("wait 5")
    assert not is_listening(box)
    box.switch_on().do("powercut")
    assert box.address and is_listening(box)
    box.in_the_menu("Turn off")
    eventually(lambda: not is_listening(box))
    box.do("powercut; wait 5")
    assert not is_listening(box)


def test_a_camera_can_read_the_oleds_code_and_it_lets_a_browser_in(host):
    box = host()
    box.choose("Phones and TV", "Show the QR code")
    assert f"127.0. | 0.1 | :{box.port}" in box.text
    picture = as_image(box.run(lambda simulator: simulator.bench.panel.picture())).convert("L")
    photo = picture.resize((768, 384), 0).rotate(8, expand=True).filter(ImageFilter.BoxBlur(2))
    (code,) = zxingcpp.read_barcodes(photo)
    phone = box.stranger()
    assert code.text == f"http://{phone.host}/{box.address.key}"
    response = phone.get(code.text.removeprefix(f"http://{phone.host}"))
    assert (response.status, response.getheader("Location")) == (303, "/")
    assert phone.open().me["in"]


def test_a_stranger_is_told_nothing_until_its_code_is_granted(host):
    box = host("paternoster")
    stranger = box.stranger().open()
    assert stranger.table is None and stranger.get("/qr.svg").status == 403
    stranger.send(do="ask", **{"for": "in"})
    box.do("hold back")
    box.choose("Phones and TV", "Come in")
    assert f"Code {stranger.me['asking']['code']}" in box.text
    box.do("press ok")
    stranger.until(lambda: stranger.table)
    assert stranger.get("/qr.svg").status == 200 and not stranger.me["owner"]


def test_a_request_does_not_interrupt_play(host):
    box = host("paternoster")
    tones, before = [], (box.text, box.view())
    box.run(lambda simulator: setattr(simulator.bench, "on_tone", tones.append))
    assert box.stranger().open().send(do="ask", **{"for": "owner"}) is None
    box.do("wait 1")
    assert (box.text, box.view()) == before and tones == []


@pytest.mark.parametrize("end", ["refused", "withdrawn", "expired", "changed"])
def test_a_request_that_has_ended_grants_nothing(host, end):
    box = host()
    stranger = box.stranger().open()
    stranger.send(do="ask", **{"for": "in"})
    box.choose("Phones and TV", "Come in")
    if end == "withdrawn":
        stranger.send(do="withdraw")
    if end == "changed":
        stranger.send(do="ask", **{"for": "owner"})
    box.do(f"wait {REQUEST_SECONDS if end == 'expired' else 0}")
    box.do("press back" if end == "refused" else "press ok")
    me = stranger.catch_up().me
    assert not me["in"] and not me["owner"] and bool(me["asking"]) == (end == "changed")


def test_the_owners_rights_lapse_when_idle_and_with_the_power(host):
    box = host()
    owner = box.owner()
    box.do(f"wait {OWNER_IDLE_SECONDS}; press ok")
    assert not owner.catch_up().me["owner"]
    owner = box.owner()
    box.do("powercut")
    assert box.address and owner.open().me["in"] and not owner.me["owner"]


def test_the_store_holds_neither_a_token_nor_the_key(host):
    box = host()
    token, key = box.guest().cookie.partition("=")[2], box.address.key
    files = [path for path in box.simulator.folder.rglob("*") if path.is_file()]
    stored = b"".join(path.read_bytes() for path in files)
    assert b'"devices": ["' in stored
    assert token.encode() not in stored and key.encode() not in stored


def test_forgetting_shuts_out_every_device_and_the_old_key(host):
    box = host()
    phone, old_key = box.owner(), box.address.key
    box.in_the_menu("Forget all", then="press ok")
    assert box.address.key != old_key
    phone.get(f"/{old_key}")
    assert phone.open().table is None and not phone.me["owner"]


def test_wrong_keys_are_slowed_down_so_that_even_the_right_one_must_wait(host):
    box = host()
    stranger = box.stranger()
    assert [stranger.get("/AAAAAAAAAA").status for _ in range(6)] == [303] * 5 + [429]
    assert stranger.get(f"/{box.address.key}").status == 429
    assert not stranger.open().me["in"]
