"""Whole games on the pages, in real browsers."""

import pytest

from liftboy.box.box import SaveChanged
from liftboy.box.saved_state import Trouble
from liftboy.engine.installed import GAMES
from liftboy.games.blackout.intents import (
    ConfirmSwap,
    DrawCall,
    EndSwaps,
    GiveDisc,
    SayFound,
    StartTimer,
)
from liftboy.games.paternoster.intents import ClaimRight, NameCard, RollDie, TakeArrowBack
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess, Roll
from liftboy.records import read_record
from liftboy.ui.language import translate
from liftboy_sim.simulator import Start
from liftboy_sim.testing import record_text
from tests.games.snap import SNAP, Score
from tests.web.auction import Auction, Bid
from tests.web.browsers import TV
from tests.web.engines import in_all, in_engines
from tests.web.hosted import eventually
from tests.web.party import NAMES, offer
from tools.gallery.tour import LONGEST


def test_a_phone_joins_and_seals_and_no_trace_of_the_card_stays_on_it(gather):
    party = gather()
    phone = party.scan()
    phone.touch("input")
    phone.type("<b>Zoë")
    phone.touch(".go")
    phone.touch("[data-sit=blue]")
    phone.shows(".seats")
    phone.touch("[data-game=paternoster]")
    phone.shows("[data-game=paternoster][aria-pressed=true]")
    phone.touch("[data-command=computer]")
    phone.shows(".seats li:nth-child(2)")
    party.box.do("press 1")
    phone.shows(".seats li:nth-child(3)")
    phone.touch("[data-command=start]")
    phone.touch("[data-command=ready]")
    phone.shows("[data-go=false]")
    party.box.do("wait 4")
    phone.touch("[data-go=true]")
    phone.touch(offer(RollDie()))
    assert phone.says("<b>Zoë")
    screens = []
    for card in (4, 7):
        phone.touch(offer(Guess(1, card)))
        eventually(lambda card=card: party.box.view(1).own.card == card)
        phone.shows(".sealed")
        closed = phone.run("document.querySelector('main').innerHTML")
        phone.touch(".change")
        phone.shows(".hand")
        screens.append((closed, phone.run("document.querySelector('main').innerHTML")))
    assert screens[0] == screens[1]


@pytest.mark.long
def test_six_phones_and_a_tv_play_a_whole_game_of_each_kind(gather):
    party = gather()
    party.switch_tv_on()
    for seat in range(1, 7):
        party.join(seat)
        if seat == 3:
            party.look("tv seating", party.tv, ".arrived:nth-child(3)")
    ana, finn = party.phones[1], party.phones[6]
    finn.touch("[data-game=paternoster]")
    party.look("seated", ana, "[data-game=paternoster][aria-pressed=true]")
    finn.touch(".rules summary")
    finn.touch(".rules button:nth-child(2)")
    party.look("rules", finn, ".rules button:nth-child(2)[aria-pressed=true]")
    ana.touch("[data-command=start]")
    party.race(winner=3)
    assert (party.box.view().roller, party.box.view().lifts) == (3, 7)
    assert party.play_to_the_end(party.paternoster_turn).winners == (1,)
    assert party.tv.says("Ana wins!") and finn.says("Ana wins!")
    assert ana.says("You win!") and ana.says("Your memory")

    finn.touch(".change")
    finn.touch("[data-game=blackout]")
    ana.shows("[data-game=blackout][aria-pressed=true]")
    party.look("seated for blackout", ana, ".figure")
    party.act(1, "[data-command=start]")
    view = party.play_to_the_end(party.blackout_round)
    assert view.setup.names == NAMES and sum(seat.points for seat in view.seats) == 36
    assert party.tv.shows(".podium") and not party.tv.has(".podium .shape")


@pytest.mark.long
@in_all
def test_a_mixed_table_plays_on_across_a_reload_a_dropped_socket_and_a_power_cut(gather):
    party = gather()
    party.switch_tv_on()
    box, ana = party.box, party.join(1)
    ana.touch("[data-game=paternoster]")
    ana.shows("[data-game=paternoster][aria-pressed=true]")
    box.do("press 2")
    chloe = party.join(3)
    ana.touch("[data-command=start]")
    party.race(winner=1)
    party.paternoster_turn()

    party.take(3, Guess(3, 3))
    chloe.reload()
    assert chloe.shows(".sealed")
    party.paternoster_turn()

    party.drop_sockets()
    party.paternoster_turn()

    party.take(3, Guess(3, 3))
    box.do("powercut")
    party.look("resume", ana, "[data-command=resume]")
    party.look("tv resume", party.tv, ".ring")
    party.act(1, "[data-command=resume]")
    assert chloe.shows(".sealed")
    party.paternoster_turn()

    # Chloé's phone dies, and she goes on with cards. Orange borrows a phone.
    party.phones.pop(3).visit("about:blank")
    party.take_over(2)
    assert party.play_to_the_end(party.paternoster_turn).winners == (1,)
    assert party.tv.says("Ana wins!")
    ana.touch(".rematch")
    party.race(winner=2)
    assert party.phones[2].shows(offer(RollDie()))


@pytest.mark.long
@in_engines("firefox", "chromium69", "webkit")
def test_three_phones_and_a_tv_play_a_whole_blackout_in_the_other_engines(gather):
    party = gather("blackout", 3)
    party.switch_tv_on()
    for seat in (1, 2, 3):
        party.take_over(seat)
    view = party.play_to_the_end(party.blackout_round)
    assert sum(seat.points for seat in view.seats) == 18
    assert party.phones[view.winners[0]].says("win") and party.tv.shows(".podium")


@pytest.mark.long
def test_a_tracked_round_and_the_tvs_voice(gather):
    party = gather("blackout", track="yes")
    party.switch_tv_on()
    party.tv.run("""(() => {
      window.spoken = [];
      speechSynthesis.speak = ({text, lang}) => spoken.push(`${lang}: ${text}`);
      speechSynthesis.cancel = () => spoken.push("cancel");
    })()""")
    for seat in (1, 2, 3):
        party.take_over(seat)
    party.blackout_round()
    assert party.tv.run("spoken") == []
    assert sum(seat.points for seat in party.box.view().seats) == 6
    party.tv.touch("#voice")
    party.blackout_round()
    spoken = party.tv.run("spoken")
    call = next(index for index, text in enumerate(spoken) if "Purple" in text or "Red" in text)
    assert spoken[call].startswith("en: ") and "cancel" in spoken[call - 2 : call]


@pytest.mark.long
def test_arrows_a_real_die_and_a_claim_without_a_seal(gather):
    moves = "fix arrows 1 2; fix arrows 2 1; fix hand 1 1 2 3 5 8"
    party = gather("paternoster", 2, moves, die="table")
    box, ana, ben = party.box, party.take_over(1), party.take_over(2)
    party.look("real die", ana, "button .die")
    party.take(1, Roll(3))
    party.take(2, Guess(2, 5))
    party.take(1, Arrow(1))
    party.look("arrows", ana, offer(TakeArrowBack()))
    party.look("cancel", ben, offer(Cancel(2)))
    assert ben.says("Choose again")
    party.take(2, Cancel(2))
    assert (box.view().pawn, [seat.arrows for seat in box.view().seats]) == (3, [1, 0])
    box.do("press ok; wait 3; tap lift 5")
    party.look("claim", ben, ".yes")
    party.take(2, ClaimRight(2))
    ana.touch(".open")
    party.look("which card", ana, ".hand")
    party.take(1, NameCard(1, 9))
    assert ana.says("back in your hand") and ben.says("One card less")
    assert [seat.points for seat in box.view().seats] == [6, 8]


@pytest.mark.long
def test_a_third_game_gets_a_plain_remote(gather, monkeypatch):
    monkeypatch.setitem(GAMES, "snap", SNAP)
    party = gather("snap", 2)
    party.switch_tv_on()
    party.look("plain", party.take_over(2), "[data-offer]")
    party.look("tv plain", party.tv, ".board")
    assert party.play_to_the_end(lambda: party.take(2, Score(2))).winners == (2,)
    assert party.phones[2].says("You win!")


@pytest.mark.long
@pytest.mark.parametrize("language", ["fr", "de"])
def test_the_longest_names_fit_each_page_at_each_size(gather, language):
    arrows = "; ".join(f"fix arrows {seat} 2" for seat in range(1, 7))
    record = read_record(record_text("paternoster", LONGEST, f"{arrows}; roll 3"))
    party = gather(start=Start(record))
    party.switch_tv_on()
    phone = party.take_over(1)
    wide = party.device("/", TV)
    party.look("door, wide", wide, ".door")
    wide.visit(f"http://{party.box.address.host}:{party.box.port}/{party.box.address.key}")
    upright = party.device(f"/{party.box.address.key}")
    upright.touch(".link")
    party.box.do("hold back")
    party.box.choose("Language")
    party.box.do("press ok; press back" if language == "de" else "press back")
    party.box.do("press right")

    def look(title, selector, tv_selector):
        for name, tab in (("phone", phone), ("tv", party.tv), ("tv upright", upright)):
            tab.shows(f"html[lang={language}]")
            party.look(f"{name} {title} {language}", tab, selector if tab is phone else tv_selector)

    look("lay", offer(TakeArrowBack()), ".one .die")
    party.look("which seat, wide", wide, ".seat")
    party.box.do("; ".join(f"seal {seat} {seat}" for seat in range(1, 7)) + "; wait 3; tap lift 2")
    look("result", ".note[data-good]", ".laid")


@pytest.mark.long
def test_one_phone_plays_blackout_against_the_computer(gather):
    party = gather()
    party.switch_tv_on()
    phone = party.phones[1] = party.device(f"/{party.box.address.key}", TV)
    phone.touch(".guest")
    phone.touch("[data-sit=green]")
    for count in (2, 3):
        phone.touch("[data-command=computer]")
        phone.shows(f".seats li:nth-child({count})")
    party.look("seated, wide", phone, ".seats")
    assert phone.says("Player 4") and "Green" not in phone.text + party.tv.text
    party.act(1, "[data-command=start]")
    while (view := party.box.view()).round < 2 or view.step != "seek":
        title = f"{view.step} {view.round}, wide"
        if view.step == "memorise":
            party.box.do("wait 20")
        elif view.step == "lay-out" and view.discs_given < 6:
            party.take(1, GiveDisc(view.discs[view.discs_given]))
        else:
            intent = {
                "lay-out": StartTimer(),
                "swap": ConfirmSwap() if view.swapping else EndSwaps(),
                "call": DrawCall(),
                "seek": SayFound(),
            }[view.step]
            party.look(title, phone, offer(intent))
            party.look(f"tv {title}", party.tv, ".stage")
            party.take(1, intent)
    assert sum(seat.points for seat in view.seats) == 6


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 6])
def test_a_plain_game_shows_its_zones_and_its_hand_once_and_may_end_with_no_winner(
    gather, monkeypatch, players
):
    monkeypatch.setitem(GAMES, "auction", Auction())
    party = gather("auction", players)
    party.switch_tv_on()
    ana = party.take_over(1)
    for lot, card in (("Vase", 12), ("Clock", 3)):
        assert ana.says(lot) and party.tv.says(lot) and "Your cards" not in party.tv.text
        party.look(f"plain {lot}", ana, ".hand")
        party.look(f"tv plain {lot}", party.tv, ".zone")
        cards = "document.querySelectorAll('.hand .token').length"
        buttons = "document.querySelectorAll('[data-offer]').length"
        assert ana.run(cards) == ana.run(buttons) == len(party.box.view(1).offers)
        party.take(1, Bid(1, card))
        party.look("plain sealed", ana, ".sealed")
        assert not ana.has(".hand")
        for seat in range(2, players + 1):
            party.box.do(f"pick {seat} {card}")
        party.look("plain countdown", ana, ".seconds")
        party.look("tv plain countdown", party.tv, ".seconds")
        party.box.do("wait 3")
    party.look("plain ending", ana, ".verdict")
    party.look("tv plain ending", party.tv, ".podium")
    assert ana.says("Nobody wins!") and party.tv.says("Nobody wins!")
    assert not party.tv.has(".confetti, .icon-crown")


@pytest.mark.long
def test_the_pages_show_the_boxs_warnings_and_its_timer_and_die(gather):
    party = gather()
    party.switch_tv_on()
    box, phone = party.box, party.scan()
    box.choose("Timer and die")
    box.do("press left")
    party.look("tv timer alone", party.tv, "progress")
    box.do("press back; press ok")
    party.look("tv die alone", party.tv, ".die .pip")
    assert "Scan to take a seat" not in party.tv.text
    runtime = box.simulator.runtime
    runtime.post(lambda: runtime.box.receive(SaveChanged(Trouble.FULL), runtime.now))
    for name, tab in (("phone", phone), ("tv", party.tv)):
        assert tab.says("The SD card is full") and tab.says("not saving")
        party.look(f"{name} warning", tab, "#notices p")
    box.do("wait 5")
    eventually(lambda: "SD card" not in phone.text)
    assert phone.says("not saving")


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
def test_a_phone_and_the_tv_show_each_screen_of_the_guide(gather, game):
    party = gather()
    box = party.box
    box.do("set guide on")
    party.switch_tv_on()
    phone = party.join(1)
    phone.touch(f"[data-game={game}]")
    phone.shows(f"[data-game={game}][aria-pressed=true]")
    box.do("press 2; press 3; press ok")

    def lesson():
        return box.run(lambda simulator: simulator.runtime.box.lesson(simulator.clock.now()))

    def both_show(taught):
        title = translate(taught.title)
        for name, tab in (("phone", phone), ("tv", party.tv)):
            eventually(lambda tab=tab: title in tab.text)
            party.look(f"{name} {taught.name}", tab, "main")

    while (taught := lesson()) and not box.view():
        both_show(taught)
        box.do("wait 1")
        phone.touch("[data-command=ready].big")
        eventually(lambda: lesson() != taught)
    if game == "paternoster":
        box.do("wait 4; press 1; wait 1; press ok")
    for _tip in range(3):
        both_show(lesson())
        box.do("wait 7")
