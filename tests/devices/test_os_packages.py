"""What the box still lacks of the OS's packages."""

import sys

import pytest

from liftboy.devices.os_packages import Feature, missing_features


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX programs")
def test_a_package_that_arrives_while_the_box_runs_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "path", [str(tmp_path)])
    monkeypatch.delitem(sys.modules, "evdev", raising=False)
    (tmp_path / "espeak-ng").touch(0o755)
    assert missing_features() == [Feature.VOICE, Feature.KEYPADS]
    (tmp_path / "aplay").touch(0o755)
    assert missing_features() == [Feature.KEYPADS]
    (tmp_path / "evdev.py").touch()
    assert missing_features() == []
