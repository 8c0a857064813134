import shutil

import pytest
from PIL import Image

from tools.screenshot import take


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium on PATH")
def test_the_portrait_shows_a_lit_screen_and_the_felt(tmp_path):
    take(tmp_path / "page.png")
    with Image.open(tmp_path / "page.png") as picture:
        colours = {colour: count for count, colour in picture.convert("RGB").getcolors(1 << 20)}
    assert colours[214, 242, 255] > 5_000
    assert sum(count for (r, g, b), count in colours.items() if r < 40 < 60 < min(g, b)) > 200_000
