"""Update files, uploaded or copied to the boot partition, and the root side that installs them."""

import json
import tarfile
from pathlib import Path

from liftboy.deploy.signing import make_key
from vm.card import LOG
from vm.lab import Lab
from vm.maker import Maker
from vm.phone import address_at_home, become_owner, browse
from vm.pi import INSTALL_SECONDS, Pi, expect
from vm.scenarios.installing import BROKEN_RUN, begin_a_game, go_on_with_the_game

RESULT = "/var/spool/liftboy/result.json"
RELEASES = "readlink /opt/liftboy/current; ls /opt/liftboy/releases"


def _make_update(maker: Maker, name: str, *options: str | Path) -> Path:
    file = maker.clone.with_name(f"{name}.update")
    maker.liftboy("make-update", file, *options)
    return file


def _supply(pi: Pi, *files: Path) -> None:
    """For `_upload`, after the next boot."""
    with tarfile.open(pi.supplies, "w") as tar:
        for file in files:
            tar.add(file, file.name)


def _upload(pi: Pi, file: Path, then: str = "") -> str:
    """As the service's user, and inside its sandbox. Gives the verdict."""
    pi.run(f"tar -xf /dev/vdb -C /srv {file.name}")
    return pi.run(
        f"nsenter --mount --target {pi.service('MainPID')}"
        " setpriv --reuid liftboy --regid liftboy --clear-groups"
        f" /opt/liftboy/current/bin/python {pi.copy_program('upload.py')} /srv/{file.name} {then}"
    )


def _wait_for_result(pi: Pi) -> str:
    ended = f"test -e {RESULT} && ! systemctl is-active -q liftboy-update"
    text = pi.run(f"until {ended}; do sleep 2; done; cat {RESULT}", seconds=INSTALL_SECONDS)
    return str(json.loads(text)["state"])


def update(lab: Lab) -> None:
    """A signed update is uploaded in mid-game, and is installed in spite of a power cut."""
    pi, maker = lab.installed_pi(lab.commit), lab.maker(lab.commit)
    earlier = _make_update(maker, "earlier")
    maker.add_code("__init__.py", "UPDATED = True\n")
    later = _make_update(maker, "later")
    _supply(pi, earlier, later)
    begin_a_game(pi)
    before = pi.run(RELEASES)
    expect(_upload(pi, later) == "ready", "the update was refused")
    expect(pi.run(RELEASES) == before, "it was installed with no confirmation")
    _upload(pi, later, "confirm")
    pi.run("until (($(ls /opt/liftboy/releases | wc -l) > 1)); do sleep 1; done")
    pi.pull_the_plug()
    pi.boot("Resume? | Blackout")
    expect(_wait_for_result(pi) == "installed", f"it was not installed:\n{pi.card.read(LOG)}")
    pi.run("/opt/liftboy/current/bin/python -c 'from liftboy import UPDATED'")
    go_on_with_the_game(pi)
    expect(_upload(pi, later) == "same", "the same update was taken again")
    expect(_upload(pi, earlier) == "older", "an older update was not refused")


def update_by_phone(lab: Lab) -> None:
    """The owner's page takes a signed update, which is confirmed on the box and installed."""
    pi, maker = lab.installed_pi(lab.commit), lab.maker(lab.commit)
    maker.add_code("__init__.py", "UPDATED = True\n")
    file = _make_update(maker, "later")
    _supply(pi, file)
    pi.boot()
    pi.run(f"tar -xf /dev/vdb -C /srv {file.name}")
    url = address_at_home(pi)
    become_owner(pi, url)
    answer = browse(pi, url, f"/owner/update/upload /srv/{file.name}")
    expect(answer["status"] == 200, f"the box answered {answer}")
    pi.wait_for("Update")
    pi.press("ok", then="Install")
    pi.press("ok")
    expect(_wait_for_result(pi) == "installed", f"it was not installed:\n{pi.card.read(LOG)}")
    pi.run("/opt/liftboy/current/bin/python -c 'from liftboy import UPDATED'")


def update_forged(lab: Lab) -> None:
    """Updates that are foreign, changed, unsigned or cut are refused, even if confirmed."""
    pi, maker = lab.installed_pi(lab.commit), lab.maker(lab.commit)
    stranger = maker.clone.with_name("stranger")
    make_key(stranger)
    files = {"foreign": _make_update(maker, "foreign", "--key", stranger)}
    first, header, bundle = _make_update(maker, "good").read_bytes().split(b"\n", 2)
    forgeries = {
        "damaged": (header, bundle.replace(b"set -euo pipefail", b"touch /etc/forged")),
        "unsigned": (json.dumps({"size": len(bundle)}).encode(), bundle),
        "cut": (header, bundle[:-1000]),
    }
    for verdict, parts in forgeries.items():
        files[verdict] = maker.clone.with_name(f"{verdict}.update")
        files[verdict].write_bytes(b"\n".join((first, *parts)))
    _supply(pi, *files.values())
    with pi.card.in_a_computer() as bootfs:
        (bootfs / "forged.update").write_bytes(files["foreign"].read_bytes())
    pi.boot()
    before = pi.run(RELEASES), pi.service("MainPID")
    expect(_wait_for_result(pi) == "foreign", "the file on the boot partition was not refused")
    expect("not signed with the key" in pi.card.read(LOG), "the log does not say why")
    for verdict, file in files.items():
        given = _upload(pi, file, "confirm")
        expect(given == verdict, f"a file that is {verdict} was called {given}")
    _wait_for_result(pi)
    expect((pi.run(RELEASES), pi.service("MainPID")) == before, "the box has changed")
    pi.run("test ! -e /etc/forged; test -e /boot/firmware/forged.update.refused")


def update_rollback(lab: Lab) -> None:
    """An update on the boot partition changes the store and cannot start; the box goes back."""
    pi, maker = lab.installed_pi(lab.commit), lab.maker(lab.commit)
    maker.add_code("cli/run.py", BROKEN_RUN)
    begin_a_game(pi)
    before = pi.run(RELEASES)
    pi.pull_the_plug()
    with pi.card.in_a_computer() as bootfs:
        maker.liftboy("make-update", bootfs)
    pi.boot("Resume? | Blackout")
    expect(_wait_for_result(pi) == "failed", "the update did not fail")
    expect("back on the release" in pi.card.read(LOG), f"the log says:\n{pi.card.read(LOG)}")
    expect(pi.run(RELEASES) == before, "the releases have changed")
    pi.run("test ! -e /var/lib/liftboy/converted; test -e /var/lib/liftboy.failed-*/converted")
    pi.run("! compgen -G '/boot/firmware/*.update'")
    go_on_with_the_game(pi)
