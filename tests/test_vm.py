"""The parts of the virtual machine's command that need no machine."""

import os
import re
import socket
from pathlib import Path

import pytest

from vm.chips import Header
from vm.host import Cache, Failure
from vm.image import ARCHIVED, PACKAGES
from vm.scenarios import SCENARIOS
from vm.screen import says


def test_words_are_found_in_every_font_and_others_are_not(table):
    picture = table.bench.panel.picture()
    for words in ("liftboy", "1/", "Blackout", "3 to 6 players", "🆗 choose"):
        assert says(picture, words)
    for words in ("2/", "Paternoster", "1 to 6 players", "⚠"):
        assert not says(picture, words)
    assert not says(bytes(1024), "1") and not says(b"\xff" * 1024, "1")


def test_the_header_reads_lines_that_arrive_in_pieces():
    header, (wire, guest) = Header(), socket.socketpair()
    header.connect(wire)
    with guest, guest.makefile() as answers:
        assert answers.readline() == "panel 1 0\n"
        guest.sendall(b"read\nedge 18 1 500000000\nwrite 008d")
        assert answers.readline() == "status 67 0\n"
        guest.sendall(b"14af\nread\n")
        assert answers.readline() == "status 3 0\n"
    header.wait_for_last_lines()
    assert any(header.picture) and header.buzzer_edges == [0.5]


def test_the_cache_builds_once_for_each_input_and_keeps_nothing_broken_or_old(tmp_path):
    pytest.importorskip("fcntl")
    cache, recipe, builds = Cache(tmp_path / "cache"), tmp_path / "recipe", []

    def fail(_folder):
        raise Failure

    recipe.write_text("one")
    with pytest.raises(Failure):
        cache.get("card", [recipe], fail)
    first = cache.get("card", [recipe], builds.append)
    assert cache.get("card", [recipe], builds.append) == first and len(builds) == 1
    os.utime(first, (0, 0))
    recipe.write_text("two")
    second = cache.get("card", [recipe], builds.append)
    assert list(filter(Path.is_dir, cache.root.iterdir())) == [second] and len(builds) == 2


def test_every_scenario_is_in_the_docs():
    page = (Path(__file__).parents[1] / "docs/vm.md").read_text("utf-8")
    table = page.partition("## Scenarios")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))
    assert sorted(re.findall(r"`(.*?)`", first_cells)) == sorted(SCENARIOS)


def test_the_guest_has_every_package_that_the_install_script_asks_for():
    script = (Path(__file__).parents[1] / "hardware/pi/install.sh").read_text("utf-8")
    wanted = " ".join(re.findall(r"^\w*PACKAGES\+?=\((.*?)\)", script, re.MULTILINE | re.DOTALL))
    assert set(wanted.split()) - set(f"{PACKAGES} {ARCHIVED}".split()) == {"python3-lgpio"}
