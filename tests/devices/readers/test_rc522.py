"""The RC522's driver, on the emulated chip."""

import random

import pytest

from liftboy.devices.config import parse_config
from liftboy.devices.readers.kinds import KINDS
from liftboy.devices.wiring import SPI_PORTS, PanelWiring, Wiring
from liftboy.events import Cause, Device, DeviceChanged, Glow, Tap
from tests.devices.rig import A, B, C, D, E, Rig, noise

LOST, BACK = DeviceChanged(Device.READER, False), DeviceChanged(Device.READER, True)
RC522 = KINDS["rc522"]
WIRING = Wiring(readers=(RC522.wiring(),))


def ready(wiring=WIRING, **quirks):
    rig = Rig(wiring)
    rig.lead = rig.bench.cables[0]
    vars(rig.lead.chip).update(quirks)
    rig.wait(0.5)
    return rig


@pytest.fixture
def rig():
    return ready()


@pytest.mark.parametrize("uid", ["11223344", "88123456", A, "04112288334455", "00FF" * 5])
def test_a_whole_uid_is_in_hand_within_fifty_milliseconds_at_any_moment(rig, uid):
    for _ in range(30):
        rig.bench.put(uid)
        rig.wait(0.05)
        assert rig.heard() == [Tap(uid)]
        rig.wait(0.25)
        rig.bench.take(uid)
        rig.wait(0.5137)


def test_a_resting_tag_is_one_tap_through_flicker_and_a_busy_loop(rig):
    luck = random.Random(0)
    for _ in range(100):
        rig.bench.put(A)
        rig.wait(luck.uniform(0.1, 0.5))
        rig.stall(luck.choice([0, 1]))
        rig.wait(0.1)
        rig.bench.take(A)
        rig.wait(luck.uniform(0, 0.2))
    assert rig.heard() == [Tap(A)]


@pytest.mark.parametrize("resting", [[A], [A, B], [A, B, C, D]], ids=len)
def test_resting_tags_hide_no_other(rig, resting):
    for uid in resting:
        rig.bench.put(uid)
    rig.wait(1)
    assert sorted(rig.tapped()) == resting
    for _ in range(5):
        rig.tap(E)
    assert rig.heard() == [Tap(E, beside=frozenset(resting))] * 5


@pytest.mark.parametrize("counted_from", ["bit", "byte", "part"])
def test_tags_that_differ_in_any_bits_are_told_apart(counted_from):
    rig, luck = ready(collisions_from=counted_from), random.Random(1)
    base = int("04A1B2C3D4E580", 16)
    crowds = [[f"{base:014X}", f"{base ^ 1 << bit:014X}"] for bit in range(56)]
    for _ in range(15):
        crowds.append([f"{base ^ 1 << bit:014X}" for bit in luck.sample(range(56), 4)])
    crowds.append(["11223344", "11223345", A, "04AAAAAAAAAAAAAAAAAA"])
    for crowd in crowds:
        for uid in crowd:
            rig.bench.put(uid)
        rig.wait(0.2)
        assert set(rig.heard()) == {Tap(uid, beside=frozenset(crowd) - {uid}) for uid in crowd}
        for uid in crowd:
            rig.bench.take(uid)
        rig.wait(0.5)


def test_a_tag_that_leaves_at_any_moment_of_its_selection_gives_no_wrong_uid(rig):
    for contact in range(120):
        rig.bench.put(A)
        rig.wait(0.005 + contact * 0.00025)
        rig.bench.take(A)
        rig.wait(0.45)
    assert set(rig.heard()) == {Tap(A)}


@pytest.mark.parametrize("version", [0x91, 0x88, 0x12, 0xB2, 0x00, 0xFF])
def test_a_clone_works_whatever_its_version_and_through_a_lid(version):
    rig = ready(version=version, least_gain=43)
    rig.tap(A)
    assert rig.heard() == [Tap(A)]


@pytest.mark.parametrize("level", [0x00, 0xFF])
def test_a_loose_wire_is_reported_once_and_a_tag_that_rests_through_it_is_one_tap(rig, level):
    rig.lead.floating_level = level
    rig.bench.put(A)
    rig.wait(1)
    rig.bench.unplug(Device.READER)
    rig.wait(2)
    assert rig.heard() == [Tap(A), LOST]
    assert [(fault.cause, fault.sent) for fault in rig.faults] == [(Cause.LOOSE, "")]
    rig.wait(30)
    rig.bench.plug(Device.READER)
    rig.wait(1)
    rig.tap(B)
    assert rig.heard() == [BACK, Tap(B, beside={A})]


def test_a_chip_that_lost_power_for_a_moment_is_set_up_again_without_a_word(rig):
    for _ in range(5):
        rig.lead.lose_power()
        rig.wait(0.3)
        rig.tap(A)
    assert rig.heard() == [Tap(A)] * 5


def test_noise_on_the_wires_makes_up_no_tag_and_leaves_nothing_broken(rig):
    luck, chip = random.Random(2), rig.lead.chip
    transfer = chip.transfer

    def flip(data):
        return [byte ^ (1 << luck.randrange(8) if luck.random() < 0.003 else 0) for byte in data]

    chip.transfer = lambda data, now: flip(transfer(flip(data), now))
    for _ in range(60):
        rig.tap(A)
    assert set(rig.tapped()) == {A}
    del chip.transfer
    rig.wait(2)
    rig.heard()
    rig.tap(B)
    assert rig.heard() == [Tap(B)]


def test_a_chip_that_gives_nonsense_has_it_shown(rig):
    rig.lead.floating_level = 0x7B
    rig.bench.unplug(Device.READER)
    rig.wait(2)
    assert rig.faults[-1].sent == "7B 7B 7B"


def test_the_field_is_on_only_in_short_bursts_while_the_screen_is_dark(rig):
    assert rig.share_with_field_on() > 0.95
    rig.show(noise(0, Glow.OFF))
    rig.wait(0.1)
    assert 0 < rig.share_with_field_on() < 0.05
    for _ in range(40):
        rig.tap(A)
        rig.wait(0.0137)
    rig.bench.put(B)
    rig.wait(5)
    assert rig.heard() == [Tap(A)] * 40 + [Tap(B)]


def test_closing_switches_the_field_off_at_any_moment():
    for moment in range(40):
        rig = Rig(WIRING)
        rig.bench.put(A)
        rig.wait(0.1 + moment * 0.001)
        rig.hardware.close()
        assert not rig.bench.cables[0].chip.field_on


def test_it_shares_spi_with_the_panel_and_works_with_rst_tied_high():
    reader = RC522.wiring(port=SPI_PORTS[1], reset=None)
    rig = ready(Wiring(panel=PanelWiring(bus="spi", reset=25), readers=(reader,)))
    rig.show(noise(0))
    rig.tap(A)
    assert rig.heard() == [Tap(A)]
    assert rig.bench.panel.picture() == noise(0).pixels


@pytest.mark.parametrize("built_as", [Wiring(), Wiring(readers=(RC522.wiring(reset=24),))])
def test_spi_that_is_off_or_rst_on_another_pin_is_reported(built_as):
    rig = Rig(WIRING, built_as=built_as)
    rig.wait(2)
    assert rig.heard() == [LOST]


@pytest.mark.parametrize(
    ("setting", "register"), [("", 0x68), ("gain = 33", 0x48), ("gain = 48", 0x78)]
)
def test_the_gain_that_is_set_reaches_the_chip_and_outlasts_its_power(setting, register):
    rig = ready(parse_config(f'[[readers]]\nkind = "rc522"\n{setting}').wiring)
    assert rig.lead.chip._registers[0x26] == register
    rig.lead.chip._registers[:] = [0] * 64
    rig.wait(2)
    assert rig.lead.chip._registers[0x26] == register
