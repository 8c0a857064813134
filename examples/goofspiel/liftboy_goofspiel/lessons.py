"""What the guide says about Goofspiel."""

from collections.abc import Iterator, Sequence

from liftboy.api import Domain, Learners, Lesson, Token

_ = Domain(__package__).gettext


def set_up(table: Learners) -> Iterator[Lesson]:
    words = _("Win prizes by bidding cards. Most points wins.")
    yield Lesson("aim", _("How to win"), words, [Token("7", art="prize")])
    cards = table.setup.number("cards")
    yield Lesson(
        "suit",
        _("Take one suit"),
        _("Each takes {n} cards of one suit, from the ace up. Ace is 1.", n=cards),
        [Token(str(card)) for card in range(1, cards + 1)],
        on_phones=dict.fromkeys(table.phones, _("Your cards are on this phone.")),
    )


def in_play(prize: int, last_bids: Sequence[int]) -> Iterator[Lesson]:
    if last_bids and last_bids.count(max(last_bids)) > 1:
        yield Lesson("tie", _("A tie"), _("The highest bids were equal, so nobody won that prize."))
    elif last_bids:
        words = _("The highest bid won the prize. Each card can be bid only once.")
        yield Lesson("won", _("Who wins it?"), words)
    words = _("This prize is worth {n}. Everyone bids one card, in secret.", n=prize)
    yield Lesson("bid", _("Bid"), words)
