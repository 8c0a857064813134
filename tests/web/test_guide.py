"""The guide on the phones and the TV, without a browser."""

from liftboy.games.paternoster.rules import Guess
from liftboy_sim.simulator import Start


def words(browser):
    lesson = browser.catch_up().state["lesson"]
    return lesson and lesson["picture"]["notes"][0]["words"]


def test_phones_lead_through_the_set_up_and_answer_the_question(host):
    box = host(start=Start(new_box=True), on=False)
    box.do("press ok; press ok")
    ana, tv = box.switch_on().guest(), box.guest()
    ana.send(do="game", game="paternoster", options={})
    ana.send(do="sit", colour="red", name="Ana")
    box.do("press 2; press ok")
    for _screen in range(2):
        ana.send(do="ready")
        ana.send(do="ready")  # at once, as a second phone would
        box.do("wait 1")
    assert "on this phone" in words(ana) and "Players with no phone" in words(tv)
    assert len(tv.state["picture"]["zones"][0]["tokens"]) == 9
    assert tv.send(do="ready") == "Take a seat first."
    ana.send(do="seating")
    assert "How to win" in box.text
    while not ana.catch_up().state["lesson"]["answers"]:
        box.do("press ok")
    box.do("wait 1")
    ana.send(do="ready", other=True)
    assert ana.catch_up().lobby["options"]["die"] == "table"


def test_a_phone_has_the_lesson_in_its_seats_words_and_keeps_it_while_others_seal(host):
    box = host("paternoster", 3, "roll 4")
    ana, ben, tv, stranger = box.player(1), box.player(2), box.guest(), box.stranger().open()
    assert words(ana) is None
    box.do("set guide on; wait 15")
    assert "Touch the card" in words(ana) and "lays one card face down" in words(tv)
    assert words(stranger) is None
    box.do("wait 30")
    last = words(ana)
    ben.take(Guess(2, 5))
    assert last and words(ana) == last


def test_no_pages_lesson_depends_on_a_sealed_card(host):
    def heard(card):
        box = host("paternoster", 3, "fix hand 1 4 5; roll 4")
        ana, ben = box.player(1), box.player(2)
        box.do("set guide on")
        ana.take(Guess(1, card))
        found = []
        for _look in range(12):
            box.do("wait 4")
            found += [ana.catch_up().state["lesson"], ben.catch_up().state["lesson"]]
        return found

    from_the_hand = heard(4)
    assert from_the_hand == heard(9) and from_the_hand[0] != from_the_hand[-1]
