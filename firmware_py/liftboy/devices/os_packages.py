"""What the box still lacks of the OS's packages, which follow once it has had a network."""

from enum import Enum
from importlib import invalidate_caches
from importlib.util import find_spec
from shutil import which


class Feature(Enum):
    VOICE = "voice"
    KEYPADS = "keypads"  # and readers that type


def missing_features() -> list[Feature]:
    """Looks afresh each time, at a few folders: a package may arrive while the box runs."""
    invalidate_caches()
    present = {
        Feature.VOICE: which("espeak-ng") and which("aplay"),
        Feature.KEYPADS: find_spec("evdev"),
    }
    return [feature for feature in Feature if not present[feature]]
