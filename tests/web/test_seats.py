"""What a seat, a spectator and a stranger may and may not do in a game, and what each is told."""

import json

import pytest

from liftboy.box.play import remotes
from liftboy.engine.view_json import view_json

LOBBY_COMMANDS = [
    {"do": "sit", "colour": "purple", "name": None},
    {"do": "free", "colour": "red"},
    {"do": "move-up", "colour": "orange"},
    {"do": "computer", "level": "easy"},
    {"do": "game", "game": "blackout", "options": {}},
    *({"do": word} for word in ("same-players", "start", "ready", "rematch", "seating", "resume")),
]


def saved(box):
    return box.run(lambda simulator: (simulator.runtime.box.saved, simulator.runtime.box.scene))


def test_nobody_acts_for_another_seat_or_touches_the_seating_in_a_game(host):
    box = host("paternoster", 3, "fix arrows 1 1; roll 3")
    ben, spectator, stranger = box.player(2), box.guest(), box.stranger().open()
    before, moment = saved(box), box.view().moment
    others = [
        ("choose-card", {"seat": 1, "card": 4}),
        ("seal-card", {"seat": 2, "card": 4}),
        ("choose-card", {"seat": 2, "card": 10}),
        ("spend-arrow", {"direction": 1}),
        ("start-countdown", {}),
        ("time-up", {}),
        ("give-lift", {"passenger": 3, "untapped": False}),
    ]
    for browser in (ben, spectator, stranger):
        for kind, fields in others:
            assert browser.intend(kind, moment, **fields)
        for command in LOBBY_COMMANDS:
            assert browser.send(**command)
        browser.send(do="grab")
    for browser in (spectator, stranger):
        assert browser.intend("choose-card", moment, seat=2, card=4) == remotes.NOT_SEATED.message
        assert browser.state["remote"] is None
    assert stranger.send(do="ask", seat=1, **{"for": "seat"}) == remotes.NOT_LET_IN.message
    assert spectator.send(do="ask", seat=4, **{"for": "seat"}) == remotes.NO_GAME.message
    assert saved(box) == before and stranger.table is None


def test_a_stranger_cannot_touch_the_seating_and_a_spectator_cannot_unseat_or_start(host):
    box = host()
    box.choose("Paternoster", "Rulebook")
    box.do("press 1; press 2")
    stranger, spectator, before = box.stranger().open(), box.guest(), saved(box)
    for command in LOBBY_COMMANDS:
        assert stranger.send(**command) == remotes.NOT_LET_IN.message
        if command["do"] in ("free", "move-up", "computer", "start"):
            assert spectator.send(**command) == remotes.NOT_SEATED.message
    assert saved(box) == before


def test_a_seat_shows_nothing_until_it_is_granted_and_then_leaves_its_old_phone(host):
    box = host("paternoster", 2, "roll 3")
    old, new = box.player(1), box.guest()
    old.intend("choose-card", seat=1, card=6)
    new.send(do="ask", seat=1, **{"for": "seat"})
    assert new.state["remote"] is None
    box.grant()
    assert new.catch_up().state["remote"]["own"]["card"] == 6
    assert old.intend("choose-card", seat=1, card=2) and old.state["remote"] is None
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
        assert ben.intend("choose-card", old, seat=2, card=5) is None
    assert box.run(lambda simulator: simulator.record.text).count("guess") == 1
    ana.intend("spend-arrow", direction=1)
    assert ben.intend("choose-card", old, seat=2, card=5) == remotes.TOO_LATE.message
    assert not box.view().seats[1].sealed

    moment = box.view().moment
    ben.intend("choose-card", moment, seat=2, card=5)
    ana.intend("choose-card", moment, seat=1, card=5)
    for lines in ("wait 0", "wait 3", "tap lift 7"):
        box.do(lines)
        assert ben.intend("choose-card", moment, seat=2, card=7)
        assert ben.intend("choose-card", seat=2, card=7) and ben.intend("name-card", seat=2, card=7)
    assert box.view().seats[1].laid == 5


def test_the_box_shows_a_dead_phones_hand_but_not_its_seal(host):
    pictures = []
    for card in (2, 3):
        box = host("paternoster", 2, "fix hand 2 2 5; roll 3")
        box.player(2).intend("choose-card", seat=2, card=card)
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
        remote = phone.catch_up().state["remote"]
        assert remote["legal"] == own["legal"] and remote["own"].items() <= own.items()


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
    return [
        [
            json.dumps(part).replace(port, "")
            for message in listener.heard
            for part in message.items()
        ]
        for listener in (ben, tv)
    ]


@pytest.mark.parametrize(("later", "differs"), [([], False), (["tap lift 9"], True)])
def test_no_message_depends_on_a_card_until_the_reveal(host, later, differs):
    def play(cards):
        box = host("paternoster", 2, "fix hand 1 1 2 3; roll 3")
        seals = lambda ana: [  # noqa: E731
            lambda card=card: ana.intend("choose-card", seat=1, card=card) for card in cards
        ]
        return everything_heard(box, seals, ["tap card 2 5", "wait 1", "wait 1", "wait 1", *later])

    (ben, tv), (other_ben, other_tv) = play((1, 1)), play((2, 8))
    assert any(part.startswith('["say"') for part in tv)
    assert (ben != other_ben, tv != other_tv) == (differs, differs)


def test_no_message_depends_on_blackouts_row(host):
    def play(row):
        discs = lambda ana: [  # noqa: E731
            lambda colour=colour: ana.intend("give-disc", colour=colour, tapped=False)
            for colour in row
        ]
        later = ["press ok", "hold ok", "press 1", "press 2", "press 3", "press left"]
        return everything_heard(host("blackout", track="yes"), discs, later)

    row = ["red", "orange", "yellow", "green", "blue", "purple"]
    heard = play(row)
    assert heard == play(row[::-1]) and '"step": "seek"' in "".join(heard[1][-4:-1])
