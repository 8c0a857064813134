"""What a seat, a spectator and a stranger may and may not do in a game, and what each is told."""

import json

import pytest

from liftboy.box.play import remotes
from liftboy.engine.installed import GAMES
from liftboy.engine.intents import StartCountdown, TimeUp
from liftboy.engine.view_json import view_json
from liftboy.events import COLOURS
from liftboy.games.blackout.intents import GiveDisc
from liftboy.games.paternoster.intents import GiveLift, NameCard
from liftboy.games.paternoster.rules import Arrow, Guess, Roll
from tests.web.auction import Auction, Bid

COUNTDOWN = ["wait 1"] * 3  # second by second, so that no page skips a state
LOBBY_COMMANDS = [
    {"do": "sit", "colour": "purple", "name": None},
    {"do": "free", "colour": "red"},
    {"do": "move-up", "colour": "orange"},
    {"do": "computer", "level": "easy"},
    {"do": "game", "game": "blackout", "options": {}},
    {"do": "head-start", "colour": "red", "amount": 1},
    *({"do": word} for word in ("same-players", "start", "ready", "rematch", "seating", "resume")),
]


def saved(box):
    return box.run(lambda simulator: (simulator.runtime.box.saved, simulator.runtime.box.scene))


def test_nobody_acts_for_another_seat_or_touches_the_seating_in_a_game(host):
    box = host("paternoster", 3, "fix arrows 1 1; roll 3")
    ben, spectator, stranger = box.player(2), box.guest(), box.stranger().open()
    before, moment = saved(box), box.view().moment
    others = [Guess(1, 4), Guess(2, 10), Arrow(1), StartCountdown(), TimeUp(), GiveLift(3)]
    for browser in (ben, spectator, stranger):
        for intent in others:
            assert browser.take(intent, moment)
        for command in LOBBY_COMMANDS:
            assert browser.send(**command)
        browser.send(do="grab")
    for browser in (spectator, stranger):
        assert browser.take(Guess(2, 4), moment) == remotes.NOT_SEATED.message
        assert browser.state["remote"] is None
    assert stranger.send(do="ask", seat=1, **{"for": "seat"}) == remotes.NOT_LET_IN.message
    assert spectator.send(do="ask", seat=4, **{"for": "seat"}) == remotes.NO_GAME.message
    assert saved(box) == before
    assert (stranger.table, stranger.view, stranger.state["picture"]) == (None, None, None)


def test_a_stranger_cannot_touch_the_seating_and_a_spectator_cannot_unseat_or_start(host):
    box = host()
    box.choose("Paternoster", "Rulebook")
    box.do("press 1; press 2")
    stranger, spectator, before = box.stranger().open(), box.guest(), saved(box)
    for command in LOBBY_COMMANDS:
        assert stranger.send(**command) == remotes.NOT_LET_IN.message
        if command["do"] in ("free", "move-up", "computer", "head-start", "start"):
            assert spectator.send(**command) == remotes.NOT_SEATED.message
    assert saved(box) == before


def test_a_seat_shows_nothing_until_it_is_granted_and_then_leaves_its_old_phone(host):
    box = host("paternoster", 2, "roll 3")
    old, new = box.player(1), box.guest()
    old.take(Guess(1, 6))
    new.send(do="ask", seat=1, **{"for": "seat"})
    assert new.state["remote"] is None
    box.grant()
    assert new.catch_up().remote["offers"] and new.view["seats"][0]["sealed"]
    assert box.view(1).own.card == 6
    assert old.take(Guess(1, 2)) and old.state["remote"] is None
    box.do("powercut; press ok")
    assert box.address and (old.open().me["seat"], new.open().me["seat"]) == (None, 1)


def test_a_forgotten_phone_that_scans_again_has_no_seat(host):
    box = host("paternoster", 2, "roll 3")
    phone = box.player(1)
    box.in_the_menu("Forget all", then="press ok")
    phone.get(f"/{box.address.key}")
    assert phone.open().me["in"] and phone.me["seat"] is None


def test_a_seal_that_comes_twice_counts_once_and_a_late_one_not_at_all(host):
    box = host("paternoster", 2, "fix arrows 1 1; roll 3")
    ana, ben = box.player(1), box.player(2)
    old = box.view().moment
    for _ in range(2):
        assert ben.take(Guess(2, 5), old) is None
    assert box.run(lambda simulator: simulator.record.text).count("guess") == 1
    ana.take(Arrow(1))
    assert ben.take(Guess(2, 5), old) == remotes.TOO_LATE.message
    assert not box.view().seats[1].sealed

    moment = box.view().moment
    ben.take(Guess(2, 5), moment)
    ana.take(Guess(1, 5), moment)
    for lines in ("wait 0", "wait 3", "tap lift 7"):
        box.do(lines)
        assert ben.take(Guess(2, 7), moment)
        assert ben.take(Guess(2, 7)) and ben.take(NameCard(2, 7))
    assert box.view().seats[1].laid == 5


def test_the_box_shows_a_dead_phones_hand_but_not_its_seal(host):
    pictures = []
    for card in (2, 3):
        box = host("paternoster", 2, "fix hand 2 2 5; roll 3")
        box.player(2).take(Guess(2, card))
        box.do("hold back")
        box.choose("Show a hand", "Ben")
        assert "Take the lit cards" in box.text
        pictures.append(box.run(lambda simulator: simulator.runtime.frame.pixels))
    lit = [card for card in range(1, 10) if pictures[0][3 * 128 + 14 * card - 11] == 0xFF]
    assert pictures[0] == pictures[1] and lit == [2, 5]


def test_a_remote_is_told_what_its_seats_own_view_holds(host):
    box = host("paternoster", 2, "fix arrows 1 1; fix hand 1 2 5 6")
    phone = box.player(1)
    steps = ["wait 0", "press ok", "press right", "seal 1 4", "seal 2 4", "wait 3", "tap lift 4"]
    for line in [*steps, "hold back"]:
        box.do(line)
        own = json.loads(json.dumps(view_json(box.view(1), "en")))
        remote = phone.catch_up().remote
        told = [
            {key: offer[key] for key in ("id", "label", "picture")} for offer in remote["offers"]
        ]
        assert told == own["offers"]
        if own["step"] == "lay":
            (hand,) = remote["picture"]["zones"]
            assert [card["number"] for card in hand["tokens"] if card["face"] == "up"] == own[
                "hand"
            ]


def everything_heard(box, secret_input, later):
    """By seat 2 and by a TV. Each step is caught up with, so that no state is skipped."""
    ana, ben, tv = box.player(1), box.player(2), box.guest().open("/live?voice")
    for listener in (ben, tv):
        listener.catch_up().heard.clear()
    for step in (*secret_input(ana), *(lambda line=line: box.do(line) for line in later)):
        assert step() is None
        for listener in (ben, tv):
            listener.catch_up()
    port = str(box.port)
    # The answer to catching up may come before or after a spoken sentence.
    caught_up = ("refused", tv.state["refused"])
    return [
        [
            json.dumps(part).replace(port, "")
            for message in listener.heard
            for part in message.items()
            if part[0] != "answered" and part != caught_up
        ]
        for listener in (ben, tv)
    ]


@pytest.mark.parametrize(("later", "differs"), [([], False), (["tap lift 9"], True)])
def test_no_message_depends_on_a_card_until_the_reveal(host, later, differs):
    def play(cards):
        box = host("paternoster", 2, "fix hand 1 1 2 3; roll 3")
        seals = lambda ana: [  # noqa: E731
            lambda card=card: ana.take(Guess(1, card)) for card in cards
        ]
        return everything_heard(box, seals, ["tap card 2 5", *COUNTDOWN, *later])

    (ben, tv), (other_ben, other_tv) = play((1, 1)), play((2, 8))
    assert any(part.startswith('["say"') for part in tv)
    assert (ben != other_ben, tv != other_tv) == (differs, differs)


def test_no_message_depends_on_blackouts_row(host):
    def play(row):
        discs = lambda ana: [  # noqa: E731
            lambda colour=colour: ana.take(GiveDisc(colour)) for colour in row
        ]
        later = ["press ok", "hold ok", "press 1", "press 2", "press 3", "press left"]
        return everything_heard(host("blackout", track="yes"), discs, later)

    heard = play(COLOURS)
    assert heard == play(COLOURS[::-1]) and '"step": "seek"' in "".join(heard[1][-4:])


def test_no_picture_or_offer_of_another_device_depends_on_a_hand(host):
    def play(hand):
        box = host("paternoster", 2, f"fix hand 1 {hand}", die="table")
        rolls = lambda ana: [lambda: ana.take(Roll(3)), lambda: ana.take(Guess(1, 1))]  # noqa: E731
        return everything_heard(box, rolls, ["tap card 2 5", *COUNTDOWN])

    ben, tv = play("1 2 3")
    assert [ben, tv] == play("7 8 9")
    assert any('"kind": "ring"' in part for part in tv)
    assert any("Guess(seat=2" in part and '"kind": "hand"' in part for part in ben)
    assert not any("Guess(seat=1" in part for part in ben + tv)


@pytest.mark.parametrize(("later", "differs"), [([], False), (COUNTDOWN, True)])
def test_no_message_depends_on_a_plain_games_sealed_choice(host, monkeypatch, later, differs):
    monkeypatch.setitem(GAMES, "auction", Auction())

    def play(card):
        bids = lambda ana: [lambda: ana.take(Bid(1, card))]  # noqa: E731
        return everything_heard(host("auction", 2), bids, ["pick 2 5", *later])

    (ben, tv), (other_ben, other_tv) = play(7), play(8)
    assert (ben != other_ben, tv != other_tv) == (differs, differs)


def test_an_announcement_reaches_those_who_are_let_in_and_a_buttons_refusal_nobody(host):
    box = host("paternoster", 2, "roll 3")
    guest, stranger = box.guest(), box.stranger().open()
    box.do("press back; press back")
    assert guest.catch_up().state["notices"] == [{"words": "Pawn back to the gap.", "warns": False}]
    assert stranger.catch_up().state["notices"] == []
    box.do("press back")
    assert "Nothing to undo" in box.text and guest.catch_up().state["notices"] == []


def test_a_report_that_raises_does_not_keep_the_podium_from_the_phones(host, monkeypatch):
    monkeypatch.setitem(GAMES, "auction", Auction())
    monkeypatch.setattr(Auction, "report", lambda *_: 1 / 0)
    box = host("auction", 2)
    phone = box.player(1)
    box.do("pick 1 1; pick 2 2; wait 3; pick 1 1; pick 2 2; wait 3")
    assert phone.catch_up().view["over"] and phone.remote["recall"] is None


def test_a_french_page_gets_the_games_words_in_french(host):
    box = host("paternoster", 2, "roll 3")
    phone = box.player(1)
    box.do("hold back")
    box.choose("Language")
    box.do("press back")
    assert phone.catch_up().remote["picture"]["headline"].startswith("Nommez un passager")
    assert phone.remote["offers"][2]["label"] == "Reine"


def test_a_paused_game_has_no_picture_for_anyone(host):
    box = host("blackout", 3)
    phone = box.player(1)
    box.do("hold back")
    assert phone.catch_up().state["picture"] is None
    assert not any(phone.remote.values())
