"""What became of an update file, as the Pi's root side tells the box."""

from dataclasses import dataclass
from enum import Enum


class UpdateState(Enum):
    """Each value is stored, and may be read by the release before or after this one."""

    READY = "ready"  # signed by the maker, and newer: it waits to be confirmed
    INSTALLING = "installing"
    INSTALLED = "installed"
    FAILED = "failed"  # it did not install or did not start, and the box is as it was
    # The refusals, which change nothing:
    NOT_AN_UPDATE = "not an update"
    CUT = "cut"
    UNSIGNED = "unsigned"
    DAMAGED = "damaged"  # changed after it was signed
    FOREIGN = "foreign"  # signed with another key than the maker's
    NO_KEY = "no key"  # the box was not set up by `liftboy card`, so it knows no maker
    OLDER = "older"
    SAME = "same"  # the box runs this very release
    NO_ROOM = "no room"
    EXPIRED = "expired"  # confirmed, but another file has been handed over since


@dataclass(frozen=True)
class Release:
    version: str
    made: int = 0  # Unix time, which orders releases of one version; 0 if installed from source


@dataclass(frozen=True)
class UpdateReport:
    ticket: str  # names one handing over; empty for a file on the boot partition
    state: UpdateState
    release: Release | None = None  # only of a file whose signature is good
