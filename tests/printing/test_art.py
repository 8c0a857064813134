import subprocess
import sys
from xml.etree import ElementTree

import pytest

from liftboy.events import Colour
from liftboy.games.paternoster.art.passengers import PASSENGERS
from liftboy.printing.art import COLOUR_HEX, shape
from liftboy.printing.vector import path, svg


def test_each_passenger_is_a_picture_of_its_own():
    pictures = {svg(drawing) for drawing in PASSENGERS.values()}
    assert len(pictures) == 9
    for picture in pictures:
        assert {part.tag for part in ElementTree.fromstring(picture)} == {
            "{http://www.w3.org/2000/svg}path"
        }


def test_each_colour_has_a_shape_of_its_own():
    shapes = {colour: ElementTree.fromstring(svg(shape(colour)))[0] for colour in Colour}
    assert {colour: shape.get("fill") for colour, shape in shapes.items()} == COLOUR_HEX
    assert len({shape.get("d") for shape in shapes.values()}) == 6


def test_a_path_command_that_we_lack_is_refused_rather_than_misdrawn():
    with pytest.raises(ValueError, match="cannot draw 'l5 5'"):
        path("M0 0 l5 5")


def test_the_art_needs_no_reportlab():
    script = "from liftboy.web.files import page_files; page_files()"
    script += "; import sys; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
