"""One player's line of the memory report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recall:
    chances: int  # guesses made when the answer could be known
    remembered: int  # those of them that were right
    streak: int  # the most of them right in a row
    oldest: int | None  # the most turns between seeing a thing and recalling it
    lucky: int  # right when the answer could not be known
