"""Fetching a Pi's libraries, with a real pip and a folder of wheels for its only source."""

import os

import pytest

from liftboy.deploy import wheels
from liftboy.errors import LiftboyError
from tests.hardware.test_further_games import write_wheel

pytestmark = pytest.mark.long


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "shop").as_uri())
    write_wheel(tmp_path / "shop", "liftboy", "99")
    (tmp_path / "card").mkdir()
    return tmp_path / "shop"


def test_conditions_are_read_for_the_pi_and_not_for_this_computer(shop, tmp_path):
    on_a_pi = "platform_machine == 'aarch64' and sys_platform == 'linux'"
    write_wheel(shop, "dice", requires=[f"pins; {on_a_pi}", "old; python_version < '3.12'"])
    write_wheel(shop, "pins", requires=["new; python_version >= '3.13'"])
    for name in ("old", "new", "windows"):
        write_wheel(shop, name)
    game = write_wheel(tmp_path, "game", requires=["dice", "liftboy", "windows; os_name == 'nt'"])
    wheels.fetch_libraries([game], tmp_path / "card")
    fetched = map(wheels.package_of, wheels.wheels_in(tmp_path / "card"))
    assert list(fetched) == ["dice", "new", "old", "pins"]


@pytest.mark.parametrize("library", ["addon", "nowhere"])
def test_a_library_that_is_missing_or_wants_a_strangers_liftboy_fails(shop, tmp_path, library):
    write_wheel(shop, "addon", requires=["liftboy"])
    game = write_wheel(tmp_path, "game", requires=[library])
    with pytest.raises(LiftboyError, match="pip cannot fetch"):
        wheels.fetch_libraries([game], tmp_path / "card")
