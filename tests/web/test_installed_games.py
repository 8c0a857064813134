"""The template and the worked example, installed by pip and played on phones with a TV."""

import pytest

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("installed_games")]


def begin(party, game, players):
    party.switch_tv_on()
    for seat in range(1, players + 1):
        party.join(seat)
    party.phones[1].touch(f"[data-game={game}]")
    party.phones[1].shows(f"[data-game={game}][aria-pressed=true]")
    party.act(1, "[data-command=start]")


def take(party, seat, label):
    (offer,) = (offer for offer in party.box.view(seat).offers if offer.label == label)
    party.take(seat, offer.intent)


def test_the_template(gather):
    party = gather()
    begin(party, "pebbles", 2)
    party.look("pebbles", party.phones[1], "[data-offer]")
    party.look("tv pebbles", party.tv, ".board")
    assert party.tv.says("Heap") and not party.phones[2].has("[data-offer]")
    ending = party.play_to_the_end(lambda: take(party, party.box.view().whose_turn, "Take 1"))
    assert ending.winners == (1,)
    assert party.phones[1].says("You win!") and party.tv.says("Ana wins!")


def test_goofspiel(gather):
    party = gather()
    begin(party, "goofspiel", 3)

    def bid():
        """Ana bids the prize's value, Ben one more, and Chloé one less; 13 and 1 are neighbours."""
        prize = party.box.view().prize
        for seat, card in enumerate((prize, prize % 13 + 1, (prize - 2) % 13 + 1), 1):
            party.look("goofspiel", party.phones[seat], "[data-offer]")
            take(party, seat, str(card))
            party.look("tv goofspiel", party.tv, ".locked")
        party.box.do("wait 3")

    ending = party.play_to_the_end(bid)
    assert [seat.points for seat in ending.seats] == [13, sum(range(2, 13)), 1]
    assert party.phones[2].says("You win!") and party.tv.says("Ben wins!")
