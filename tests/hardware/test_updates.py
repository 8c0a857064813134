"""Update files, from the box's side through the root side to install.sh, on a made-up Pi."""

import io
import json
import os
import sys

import pytest

from liftboy.deploy import signing, update_file
from liftboy.devices.updates import MAX_BYTES, Updates
from liftboy.errors import DeviceError
from liftboy.update_report import Release, UpdateReport, UpdateState

pytestmark = pytest.mark.long


class Owner:
    """Has a box of version 1.0.0, made at the time 100, that knows its maker's key."""

    def __init__(self, box, folder):
        self.box, self.folder, self.key = box, folder, folder / "key"
        self.spool, self.boot = box.root / "var/spool/liftboy", box.config.parent
        self.updates = Updates(self.spool)
        signing.make_key(self.key)
        (box.root / "opt/liftboy/maker.pub").write_text(signing.public_key(self.key))
        (box.root / "opt/liftboy/current/release.json").write_text('{"version":"1.0.0","made":100}')

    def file(self, version="1.0.0", made=200, key=None, **release):
        self.box.download(f"{version}-{made}", **release)
        bundle = self.box.bundle(self.folder / f"{version}-{made}", version, made)
        return update_file.pack(bundle, key or self.key)

    def root_side(self, expect=0):
        paths = os.pathsep.join(sys.path)
        done = self.box.run(sys.executable, "-m", "liftboy.deploy.updater", PYTHONPATH=paths)
        assert done.returncode == expect, done.stderr
        assert not list((self.spool / "inbox").iterdir())  # or systemd would start it for ever

    def upload(self, content):
        ticket = self.updates.hand_over(io.BytesIO(content))
        assert self.updates.verdict(ticket) is None
        self.root_side()
        return self.updates.verdict(ticket)

    def confirm(self, verdict):
        self.updates.confirm(verdict.ticket)
        self.root_side()
        return self.updates.last_result()

    @property
    def release(self):
        return self.box.liftboy("--version").stdout.split()[0]

    @property
    def log(self):
        return (self.boot / "liftboy-log.txt").read_text()


@pytest.fixture
def owner(box, tmp_path, needs):
    needs("ssh-keygen")
    return Owner(box, tmp_path)


def test_an_upload_is_checked_and_installed_only_once_it_is_confirmed(owner):
    assert owner.updates.available and owner.updates.last_result() is None
    verdict = owner.upload(owner.file("1.1.0"))
    assert (verdict.state, verdict.release) == (UpdateState.READY, Release("1.1.0", 200))
    assert owner.release == "one"
    installed = UpdateReport(verdict.ticket, UpdateState.INSTALLED, verdict.release)
    assert owner.confirm(verdict) == installed
    assert owner.release == "1.1.0-200" and owner.box.running
    assert owner.confirm(verdict) == installed
    assert not list((owner.spool / "private").iterdir())


@pytest.mark.parametrize(
    ("version", "made", "state"),
    [
        ("1.0.0", 101, UpdateState.READY),
        ("1.0.0", 100, UpdateState.SAME),
        ("1.0.0", 99, UpdateState.OLDER),
        ("1.0.1", 1, UpdateState.READY),
        ("1.0.0rc1", 999, UpdateState.OLDER),
    ],
)
def test_releases_are_ordered_by_version_and_then_by_when_they_were_made(
    owner, version, made, state
):
    assert owner.upload(owner.file(version, made)).state is state


def test_a_bad_file_is_refused_for_its_own_reason_and_cannot_be_confirmed(owner):
    signing.make_key(owner.folder / "stranger")
    good = owner.file()
    first, header, bundle = good.split(b"\n", 2)
    unsigned = json.dumps({"size": len(bundle)}).encode()
    before = {name: held for name, held in owner.box.files().items() if "spool" not in name}
    for state, content in [
        (UpdateState.FOREIGN, owner.file(made=300, key=owner.folder / "stranger")),
        (UpdateState.UNSIGNED, b"\n".join((first, unsigned, bundle))),
        (UpdateState.DAMAGED, good.replace(b"set -euo", b"set +euo")),
        (UpdateState.DAMAGED, good + b"more"),
        (UpdateState.DAMAGED, b"\n".join((first, header.replace(b"BEGIN", b"\\u00e9"), bundle))),
        (UpdateState.DAMAGED, b"\n".join((first, b"[" * 9999, bundle))),
        *((UpdateState.CUT, good[:length]) for length in (0, 5, 40, len(good) - 1)),
        (UpdateState.NOT_AN_UPDATE, bundle),
    ]:
        verdict = owner.upload(content)
        assert (verdict.state, verdict.release) == (state, None)
        assert owner.confirm(verdict).state is UpdateState.EXPIRED
    assert {name: held for name, held in owner.box.files().items() if "spool" not in name} == before


def test_a_box_that_knows_no_maker_takes_no_update(owner):
    (owner.box.root / "opt/liftboy/maker.pub").unlink()
    assert owner.upload(owner.file()).state is UpdateState.NO_KEY


def test_a_confirmation_cannot_install_a_file_that_came_after_it_was_asked_for(owner):
    asked_about = owner.upload(owner.file("1.1.0"))
    owner.upload(owner.file("1.2.0"))
    assert owner.confirm(asked_about).state is UpdateState.EXPIRED
    assert owner.release == "one"


def test_only_a_plain_file_of_a_sensible_size_is_read_from_the_inbox(owner):
    def huge(path):
        path.write_bytes(elsewhere.read_bytes())
        os.truncate(path, MAX_BYTES + 1)

    elsewhere = owner.folder / "good.update"
    elsewhere.write_bytes(owner.file())
    makers = [lambda path: path.symlink_to(elsewhere), os.mkfifo, os.mkdir, huge]
    for number, make in enumerate(makers):
        make(owner.spool / f"inbox/{number}.check")
        owner.root_side()
        assert owner.updates.verdict(str(number)).state is UpdateState.NOT_AN_UPDATE
    assert elsewhere.exists()


def test_an_update_that_cannot_start_is_taken_back_with_the_store(owner):
    verdict = owner.upload(owner.file(on_run='echo converted >"$store/games.db"; exit 1'))
    assert owner.confirm(verdict).state is UpdateState.FAILED
    assert owner.release == "one" and owner.box.running
    assert (owner.box.store / "games.db").read_text() == "many evenings"
    assert "back on the release that it had" in owner.log


@pytest.mark.parametrize(
    ("then", "state", "release"),
    [
        (":", UpdateState.INSTALLED, "1.0.0-200"),
        ('echo converted >"$store/games.db"; exit 1', UpdateState.FAILED, "one"),
    ],
)
def test_after_a_power_cut_at_the_switch_the_next_boot_goes_on_or_back(owner, then, state, release):
    once = owner.folder / "cut"
    parent = "awk '/^PPid/ { print $2 }' /proc/%s/status"
    cut = f"script=$({parent % '$PPID'}); kill -KILL $({parent % '$script'}) $script; exit 1"
    on_run = f"[[ -e {once} ]] || {{ touch {once}; {cut}; }}; {then}"
    owner.updates.confirm(owner.upload(owner.file(on_run=on_run)).ticket)
    owner.root_side(expect=-9)
    assert owner.updates.last_result().state is UpdateState.INSTALLING
    owner.root_side()
    assert (owner.updates.last_result().state, owner.release) == (state, release)
    assert owner.box.running and (owner.box.store / "games.db").read_text() == "many evenings"
    assert len(list((owner.box.root / "opt/liftboy/releases").iterdir())) == 1
    assert not list(owner.box.store.parent.glob("*.before-*"))


def test_a_file_on_the_boot_partition_needs_no_confirmation_and_is_used_once(owner):
    (owner.boot / "liftboy (1).update").write_bytes(owner.file())
    (owner.boot / "._liftboy (1).update").write_text("from macOS")
    owner.root_side()
    assert owner.updates.last_result() == UpdateReport(
        "", UpdateState.INSTALLED, Release("1.0.0", 200)
    )
    assert owner.release == "1.0.0-200"
    assert not (owner.boot / "liftboy (1).update").exists()


def test_a_bad_file_on_the_boot_partition_is_set_aside_with_the_reason_in_the_log(owner):
    (owner.boot / "half.update").write_bytes(owner.file()[:5000])
    owner.root_side()
    assert "half.update\nRefused: its end is missing" in owner.log
    assert (owner.boot / "half.update.refused").exists() and owner.release == "one"


def test_away_from_a_pi_there_is_nowhere_to_hand_an_update(tmp_path):
    updates = Updates(tmp_path)
    assert not updates.available and updates.last_result() is None
    with pytest.raises(DeviceError, match="cannot be stored"):
        updates.hand_over(io.BytesIO(b"x"))
