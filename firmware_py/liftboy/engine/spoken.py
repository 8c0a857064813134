"""Words for the ear that both games use: no shapes or icons, only what can be said."""

from collections.abc import Sequence

from liftboy.words import Words, _, join


def listed(names: Sequence[Words]) -> Words:
    if len(names) == 1:
        return names[0]
    return _("{names} and {last}", names=join(*names[:-1], by=", "), last=names[-1])
