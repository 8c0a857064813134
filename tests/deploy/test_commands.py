"""`liftboy card` and `liftboy make-update`, on folders as Raspberry Pi Imager leaves them."""

import errno
import os
import shutil

import pytest

from liftboy.deploy import bundle, signing, update_file
from liftboy.deploy.boot_partition import START_LINE, START_WORDS
from liftboy.devices.config import load_config
from tests.hardware.test_further_games import write_wheel
from vm import imager

pytestmark = pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs ssh-keygen")
STOCK = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootwait"


@pytest.fixture(autouse=True)
def no_pip_and_a_key_of_its_own(tmp_path, monkeypatch):
    """test_wheels.py and tests/test_install.py gather real bundles."""

    def gather(folder, games=()):
        (folder / "wheels").mkdir(parents=True)
        (folder / "wheels/liftboy.whl").write_text("the program")

    monkeypatch.setattr(bundle, "gather", gather)
    monkeypatch.setattr(signing, "default_key", lambda: tmp_path / "settings/maker_key")


@pytest.fixture
def bootfs(tmp_path):
    folder = tmp_path / "my bootfs"
    folder.mkdir()
    (folder / "config.txt").write_text("dtparam=audio=on\n")
    (folder / "cmdline.txt").write_text(f"{STOCK}\n")
    return folder


def files(folder):
    paths = filter(os.path.isfile, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def card(liftboy, bootfs):
    def run(*words):
        code, output, errors = liftboy("card", bootfs, *words)
        assert code == 0, errors
        return output

    return run


@pytest.fixture
def refused(liftboy, bootfs):
    def run(*words):
        before = files(bootfs)
        code, _, errors = liftboy("card", bootfs, *words)
        assert code == 2 and files(bootfs) == before
        return errors

    return run


def test_imagers_script_gets_one_line_that_outlives_the_os_rewriting_it(card, bootfs):
    imager.write_firstrun(bootfs)
    script = bootfs / "firstrun.sh"
    script.write_bytes(script.read_bytes().replace(b"set +e", b"set +e # Caf\xe9's Wi-Fi"))
    before = files(bootfs)
    card()
    assert files(bootfs)["cmdline.txt"] == before["cmdline.txt"]
    assert script.read_bytes().replace(START_LINE.encode(), b"") == before["firstrun.sh"]
    imager.move_firstrun(bootfs)
    assert script.read_bytes().startswith(f"#!/bin/bash\n{START_LINE}".encode())


@pytest.mark.parametrize("write", [imager.write_cloud_init, lambda _: None])
def test_any_other_card_changes_only_in_cmdline_txt(card, bootfs, write):
    write(bootfs)
    before = files(bootfs)
    card()
    cmdline = before.pop("cmdline.txt").decode().strip()
    assert (bootfs / "cmdline.txt").read_text() == f"{cmdline}{START_WORDS}\n"
    assert before.items() <= files(bootfs).items()


@pytest.mark.parametrize("write", [imager.write_firstrun, imager.write_cloud_init])
def test_a_second_run_changes_nothing_even_without_its_flags(card, bootfs, tmp_path, write):
    write(bootfs)
    flags = ("--screen", "2.42", "--country", "fr", "--game", write_wheel(tmp_path, "a", game="a"))
    card(*flags)
    first = files(bootfs)
    (bootfs / "liftboy/games/._a-1-py3-none-any.whl").write_text("from macOS")
    for again in (flags, ()):
        assert 'ssd1309, usually 2.42"' in card(*again)
        assert files(bootfs) == first


def test_a_later_run_changes_only_the_choices_that_it_names(card, bootfs, tmp_path):
    card("--screen", '1,3"', "--reader", "none", "--game", write_wheel(tmp_path, "a", game="a"))
    assert load_config(bootfs / "liftboy/liftboy.toml").wiring.readers == ()
    card("--lang", "DE", "--reader", "RC522", "--reader", "lines=/dev/ttyACM0")
    card("--game", write_wheel(tmp_path, "a", "2", game="a"))
    config = load_config(bootfs / "liftboy/liftboy.toml")
    assert (config.language, config.wiring.panel.controller) == ("de", "sh1106")
    assert [reader.port for reader in config.wiring.readers] == ["/dev/spidev0.0", "/dev/ttyACM0"]
    assert [path.name for path in bootfs.glob("liftboy/games/*")] == ["a-2-py3-none-any.whl"]


def test_a_whole_configuration_is_checked_and_no_flag_overwrites_it(card, refused, tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text("[buzzer]\npin = 2\n")
    assert "line 2" in refused("--config", mine)
    mine.write_text('[panel]\r\ncontroller = "sh1106"\r\n', "utf-16", newline="")
    assert "--config" in refused("--config", mine, "--lang", "fr")
    assert "sh1106" in card("--config", mine)
    assert "--config" in refused("--lang", "fr")


def test_the_country_stands_before_the_words_that_imagers_script_deletes(card, bootfs):
    imager.write_firstrun(bootfs)
    card("--country", "de")
    card("--country", "AT")
    expected = f"{STOCK} cfg80211.ieee80211_regdom=AT{imager.FIRSTRUN_WORDS}\n"
    assert (bootfs / "cmdline.txt").read_text() == expected


def test_mistakes_are_refused_with_their_cure(refused, bootfs, tmp_path):
    imager.write_cloud_init(bootfs)
    half = tmp_path / "half-1-py3-none-any.whl"
    half.write_text("PK")
    for_a_pc = write_wheel(tmp_path, "b", game="b").rename(tmp_path / "b-1-cp311-abi3-win32.whl")
    for cure, *words in [
        ("did you mean '2.42'", "--screen", "2.4"),
        ("did you mean 'pn532'", "--reader", "pn523"),
        ("its own 'port'", "--reader", "pn532", "--reader", "rdm6300"),
        ("leave one out", "--reader", "pn532", "--reader", "none"),
        ("GB", "--country", "UK"),
        ("Imager has set the Wi-Fi country to FR", "--country", "DE"),
        ("no folder or file", "--game", "snap"),
        ("pyproject.toml, or a .whl", "--game", bootfs),
        ("build it again", "--game", half),
        ("no further game", "--game", write_wheel(tmp_path, "dice")),
        ("another processor", "--game", for_a_pc),
        ("private SSH key", "--key", half),
    ]:
        assert cure in refused(*words)


@pytest.mark.parametrize(
    ("name", "text", "cure"),
    [
        ("cmdline.txt", "", "bootfs"),
        ("kernel7.img", "", "64-bit"),
        ("user-data", "user:\n  name: liftboy\n", "may not be called liftboy"),
        ("firstrun.sh", "  /usr/lib/userconf-pi/userconf 'liftboy' 'x'\n", "may not be called"),
        ("cmdline.txt", "root=x systemd.run=/boot/mine.sh", "not Imager's"),
    ],
)
def test_a_card_on_which_the_install_would_fail_is_refused(refused, bootfs, name, text, cure):
    (bootfs / name).write_text(text)
    assert cure in refused()


def test_the_host_may_be_called_liftboy(card, bootfs):
    (bootfs / "user-data").write_text("hostname: liftboy\nuser:\n  name: liftboy-maker\n")
    card()


def test_a_full_card_stays_as_it_was(card, refused, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    card("--lang", "fr")
    monkeypatch.setattr(os, "fsync", fail)
    assert "has room" in refused("--lang", "de")


def test_an_update_is_signed_with_the_key_on_the_card(liftboy, card, bootfs):
    code, _, errors = liftboy("make-update", bootfs)
    assert code == 2 and "run 'liftboy card'" in errors
    card()
    assert b"PRIVATE" not in b"".join(files(bootfs).values())
    assert liftboy("make-update", bootfs)[0] == 0
    (file,) = bootfs.glob("liftboy-*.update")
    signed = update_file.open_signed(file, (bootfs / "liftboy/maker.pub").read_text().strip())
    assert signed.read("wheels/liftboy.whl") == b"the program"
    assert ".update" in liftboy("make-update", bootfs / "config.txt")[2]
    assert "does not exist" in liftboy("make-update", bootfs / "no/new.update")[2]
