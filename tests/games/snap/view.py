"""All that may be shown of Snap."""

from dataclasses import dataclass

from liftboy.engine.view import View


@dataclass(frozen=True, kw_only=True)
class SnapView(View):
    worth: int  # the points that the next snap scores
