import pytest

from liftboy.errors import BadInput, FirmwareBug
from liftboy.games.blackout import Blackout
from liftboy.records import read_record
from liftboy_sim.simulator import Parts, Simulator, Start

SEEKING = Start(read_record("game blackout\nplayers Ana, Ben, Chloé\ncall red"))


@pytest.mark.parametrize(("module", "function"), [(Blackout, "respond"), (Blackout, "draw")])
def test_a_bug_in_the_firmware_is_raised_with_its_cause(monkeypatch, module, function):
    with Simulator(SEEKING) as box:
        box.wait(1)
        monkeypatch.setattr(module, function, lambda *_args: 1 / 0)
        with pytest.raises(FirmwareBug, match="ZeroDivisionError") as raised:
            box.do("tap disc red")
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


def test_a_box_that_recovers_says_so_and_plays_on(monkeypatch):
    with Simulator(SEEKING, Parts(recovers=True)) as box:
        with monkeypatch.context() as patch:
            patch.setattr(Blackout, "respond", lambda *_args: 1 / 0)
            box.do("tap disc red")
        assert "hit a bug" in " ".join(box.text)
        box.do("tap disc red")
        assert box.record.summary["scores"] == [0, 1, 0]


def test_a_setting_is_saved_and_leaves_the_screen_where_it_was():
    with Simulator() as simulator:
        simulator.do("press ok\npress ok\npress 1")
        scene = simulator.runtime.box.scene
        simulator.do("set language FR\nset small-hands on")
        assert simulator.runtime.box.scene is scene
        simulator.do("powercut")
        assert (simulator.language, simulator.saved.settings.small_hands) == ("fr", True)
        with pytest.raises(BadInput, match="use one of: en, fr, de"):
            simulator.do("set language xx")
        with pytest.raises(BadInput, match="write it as: set "):
            simulator.do("set large-print")
