"""All the devices together, through idleness, power cuts and chaos."""

import gc
import random
import threading
import weakref

import pytest

from liftboy.devices.hardware import Hardware
from liftboy.devices.readers.kinds import KINDS
from liftboy.devices.wiring import ReaderWiring, Wiring
from liftboy.events import Button, Device, DeviceChanged, Note, Press, Tap, Touch
from tests.devices.rig import A, B, C, Rig, noise

THREE_PADS = Wiring(
    readers=(
        ReaderWiring(),
        ReaderWiring("rdm6300", "/dev/ttyUSB0"),
        ReaderWiring("lines", "/dev/ttyACM0"),
    )
)


def test_an_idle_box_wakes_six_times_a_second_and_sends_the_panel_four_bytes():
    rig = Rig()
    rig.show(noise(0))
    rig.wait(0.5)
    rig.steps, rig.bench.panel.bus_bytes = 0, 0
    rig.wait(60)
    assert rig.steps <= 6 * 60
    assert rig.bench.panel.bus_bytes == 4 * 60


def test_a_box_with_no_reader_works_and_reports_nothing():
    rig = Rig(Wiring(readers=()))
    rig.wait(5)
    rig.press(Button.OK)
    assert rig.heard() == [Touch(Button.OK), Press(Button.OK)]


def test_each_pad_names_itself_and_one_that_is_lost_stops_no_other():
    rig = Rig(THREE_PADS)
    rig.bench.unplug(Device.READER, 1)
    rig.tap(A, 0)
    rig.tap(A, 2)
    rig.bench.plug(Device.READER, 1)
    rig.wait(1)
    rig.tap("0A00112233", 1)
    assert rig.heard() == [
        DeviceChanged(Device.READER, False, 1),
        Tap(A, 0),
        Tap(A, 2),
        DeviceChanged(Device.READER, True, 1),
        Tap("0A00112233", 1),
    ]


def test_a_power_cut_silences_the_box_and_leaves_nothing_of_it_behind():
    threads = threading.active_count()
    rig = Rig(THREE_PADS)
    rig.show(noise(0))
    rig.hardware.play((Note(2000, 9),), rig.now)
    rig.bench.put(A)
    rig.wait(1)
    parts = [weakref.ref(part) for part in vars(rig.hardware).values() if hasattr(part, "step")]
    rig.bench.cut_power()
    assert (rig.bench.tone, rig.bench.panel.picture()) == (0, bytes(1024))
    rig.boot()
    gc.collect()
    assert [part() for part in parts] == [None] * 4
    assert threading.active_count() <= threads
    rig.press(Button.OK)
    assert rig.heard() == [Tap(A), Touch(Button.OK), Tap(A), Press(Button.OK)]


@pytest.mark.parametrize("kind", KINDS)
def test_no_timing_depends_on_which_tag_is_tapped(kind):
    def steps_for(uids):
        rig, times = Rig(Wiring(readers=(KINDS[kind].wiring(),))), []
        step = rig.step
        rig.step = lambda: (step(), times.append((rig.now, len(rig.inputs))))
        for uid in uids:
            rig.tap(uid)
        return times

    # An RC522 has to ask for each part of a UID, so there the length does show, by 3 ms.
    others = ["04112233445566", B, C] if kind == "rc522" else ["11223344", B, "00FF" * 5]
    assert steps_for([A, A, A]) == steps_for(others)


@pytest.mark.parametrize("seed", range(10))
def test_after_any_chaos_everything_works_again(seed):
    luck = random.Random(seed)
    rig = Rig(THREE_PADS)
    bench, devices = rig.bench, [(Device.OLED, 0), *((Device.READER, n) for n in range(3))]
    moves = [
        lambda: bench.unplug(*luck.choice(devices)),
        lambda: bench.plug(*luck.choice(devices)),
        lambda: bench.put(luck.choice([A, B]), luck.randrange(3)),
        lambda: bench.take(luck.choice([A, B]), luck.randrange(3)),
        lambda: luck.choice([bench.press_down, bench.release])(Button.OK),
        lambda: luck.choice(bench.cables).to_host(luck.randbytes(20)),
        lambda: rig.show(noise(luck.random())),
        lambda: rig.stall(luck.random()),
    ]
    for _ in range(300):
        luck.choice(moves)()
        rig.wait(luck.choice([0, 0.001, 0.004, 0.05, 0.7]))
    for device, index in devices:
        bench.plug(device, index)
        bench.take(A, index)
        bench.take(B, index)
    rig.show(noise(0))
    rig.wait(3)
    changes = [event for event in rig.heard() if isinstance(event, DeviceChanged)]
    for device in devices:
        told = [change.working for change in changes if (change.device, change.index) == device]
        assert told == [False, True] * (len(told) // 2)
    assert bench.panel.picture() == noise(0).pixels
    bench.cables[2].to_host(b"\n")  # ends the line that the noise began
    for pad in range(3):
        rig.tap("0A00112233" if pad == 1 else A, pad)
    assert rig.tapped() == [A, "0A00112233", A]


def test_the_journal_says_when_a_reader_or_the_panel_is_lost_and_returns():
    rig, journal = Rig(THREE_PADS), []
    rig.hardware.close()
    rig.hardware = Hardware(rig.wiring, rig.bench.wires, rig.clock, journal.append)
    rig.show(noise(0))
    for device, index in ((Device.READER, 0), (Device.READER, 1), (Device.OLED, 0)):
        rig.wait(5)
        rig.bench.unplug(device, index)
        rig.wait(5)
        rig.bench.plug(device, index)
    rig.wait(5)
    assert [line.partition(";")[0] for line in journal] == [
        "reader 1 is lost: no PN532 answers on /dev/ttyAMA0",
        "reader 1 is back",
        "reader 2 is lost: /dev/ttyUSB0 fails (device disconnected)",
        "reader 2 is back",
        "the panel is lost",
        "the panel is back",
    ]
    assert all(line.endswith("; it has worked, so check its plug") for line in journal[::2])
