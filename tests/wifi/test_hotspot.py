import pytest
import zxingcpp

from liftboy.ui.canvas import Canvas
from liftboy.web.address import on_the_oled
from liftboy.wifi.hotspot import FILE, join_code, password_in
from liftboy.wifi.network_manager import NetworkManager
from liftboy_sim.picture import as_image


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("liftboy", "liftboy"),
        ('-a "b";c\\d', '-a \\"b\\"\\;c\\\\d'),
        ("Chez Mamie 🏠", "Chez Mamie 🏠"),
        (";" * 32, "\\;" * 32),
    ],
)
def test_a_camera_reads_any_name_from_the_oled(name, escaped):
    canvas = Canvas("en", 0)
    canvas.picture(on_the_oled(join_code(name, "abcdefghj")), 0, 0)
    (found,) = zxingcpp.read_barcodes(as_image(canvas.frame().pixels).convert("L"))
    assert found.text == f"WIFI:T:WPA;S:{escaped};P:abcdefghj;;"


def test_the_usual_name_fits_the_code_that_has_a_margin(tmp_path):
    assert join_code("liftboy", password_in(tmp_path, 0)).version == 2


def test_the_password_lasts_until_all_devices_are_forgotten(tmp_path):
    first = password_in(tmp_path, 0)
    assert password_in(tmp_path, 0) == first != password_in(tmp_path, 1)


@pytest.mark.parametrize("left", [b"", b"0 abc", b"\xff\xfe"])
def test_a_spoilt_file_gives_a_new_password(tmp_path, left):
    (tmp_path / FILE).write_bytes(left)
    assert len(password_in(tmp_path, 0)) == len(password_in(tmp_path / "no folder", 0)) == 9


def test_a_system_without_networkmanager_has_no_radio():
    """The virtual machine's scenarios run the rest against the real one."""
    assert NetworkManager().state() is None
