"""What the box and the owner's page say of an update file."""

from liftboy.update_report import UpdateReport, UpdateState
from liftboy.words import Words, _


def about(report: UpdateReport) -> Words:
    version = report.release.version if report.release else ""
    match report.state:
        case UpdateState.READY | UpdateState.INSTALLING:
            return _("Installing {version}. The box restarts in a few minutes.", version=version)
        case UpdateState.INSTALLED:
            return _("The update to {version} is installed.", version=version)
        case UpdateState.FAILED:
            return _("The update did not work, so the box is as it was. Tell its maker.")
        case UpdateState.NOT_AN_UPDATE:
            return _("That file is no update for liftboy. Check that it is the right one.")
        case UpdateState.CUT | UpdateState.DAMAGED:
            return _("The update file is cut short or damaged. Fetch it again.")
        case UpdateState.UNSIGNED | UpdateState.FOREIGN:
            return _("The update is not signed by this box’s maker. Ask them for one.")
        case UpdateState.NO_KEY:
            return _("This box cannot check who made an update. Its maker must install it.")
        case UpdateState.OLDER:
            return _("The update is older than what the box runs. Ask for a newer one.")
        case UpdateState.SAME:
            return _("The box has this update already.")
        case UpdateState.NO_ROOM:
            return _("The SD card has no room for the update. Tell the box’s maker.")
        case UpdateState.EXPIRED:
            return _("Another update file has come since. Send the right one again.")
