"""The mark for words that only the printed sheets have."""

from liftboy.words import Domain

_ = Domain(__package__).gettext
