"""The pages in real browsers. LIFTBOY_SHOTS=folder keeps a picture of each screen."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from liftboy.engine.installed import GAMES
from liftboy.records import read_record
from liftboy_sim.simulator import Start
from liftboy_sim.testing import record_text
from tests.games.snap import SNAP
from tests.web.browsers import TV, Chromium, Firefox
from tests.web.hosted import eventually
from tests.web.party import NAMES, Party
from tools.gallery.tour import LONGEST

in_both = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True, scope="module")


@pytest.fixture(scope="module")
def browser(request, tmp_path_factory):
    name = getattr(request, "param", "chromium")
    path = next(filter(None, map(shutil.which, (name, f"{name}-browser", f"{name}-esr"))), None)
    if path is None:
        pytest.skip(f"needs {name} on PATH")
    if name == "firefox":
        with closing(Firefox(path, tmp_path_factory.mktemp("firefox"))) as firefox:
            yield firefox
        return
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver, closing(Chromium(driver, path)) as chromium:
        yield chromium


@pytest.fixture
def gather(host, browser, request):
    """Any error in a console fails the test. So does a flaw on a screen, in a long test."""
    flaws, parties = [], []

    def look(title, tab):
        if request.node.get_closest_marker("long") and isinstance(browser, Chromium):
            flaws.extend(f"{title}: {flaw}" for flaw in tab.flaws())
        if folder := os.environ.get("LIFTBOY_SHOTS"):
            Path(folder, f"{request.node.name} {title}.png").write_bytes(tab.screenshot())

    with ExitStack() as stack:

        def gather(*args, **options):
            party = Party(host(*args, **options), browser, look)
            parties.append(stack.enter_context(closing(party)))
            return party

        yield gather
        assert [error for party in parties for tab in party.tabs for error in tab.errors] == []
        assert flaws == []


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
    party.box.do("press 1")
    phone.shows(".seats li:nth-child(3)")
    phone.touch("[data-command=start]")
    phone.touch("[data-command=ready]")
    phone.shows("[data-go=false]")
    party.box.do("wait 4")
    phone.touch("[data-go=true]")
    phone.touch("[data-intent=roll-die]")
    assert phone.says("<b>Zoë")
    screens = []
    for card in (4, 7):
        phone.touch(f'[data-card="{card}"]')
        eventually(lambda card=card: party.box.view(1).own.card == card)
        phone.shows(".seal:first-child[data-done=true]")
        closed = phone.run("document.querySelector('main').innerHTML")
        phone.touch(".change")
        phone.shows(".cards")
        screens.append((closed, phone.run("document.querySelector('main').innerHTML")))
    assert screens[0] == screens[1]


@pytest.mark.long
@in_both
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
@in_both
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

    party.act(3, '[data-card="3"]')
    chloe.reload()
    assert chloe.shows(".sealed")
    party.paternoster_turn()

    box.drop_sockets()
    party.paternoster_turn()

    party.act(3, '[data-card="3"]')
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
    assert party.phones[2].shows("[data-intent=roll-die]")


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
    party.look("real die", ana, ".face-of-die")
    party.intend(1, "give-roll 3")
    party.act(2, '[data-card="5"]')
    party.intend(1, "spend-arrow 1")
    party.look("arrows", ana, "[data-intent=take-arrow-back]")
    party.look("cancel", ben, '[data-intent="cancel-arrow 2"]')
    assert ben.says("Choose again")
    party.intend(2, "cancel-arrow 2")
    assert (box.view().pawn, [seat.arrows for seat in box.view().seats]) == (3, [1, 0])
    box.do("press ok; wait 3; tap lift 5")
    party.look("claim", ben, ".yes")
    party.intend(2, "claim-right 2")
    ana.touch(".name")
    party.act(1, '[data-card="9"]')
    assert ana.says("back in your hand") and ben.says("One card less")
    assert [seat.points for seat in box.view().seats] == [6, 8]


@pytest.mark.long
def test_a_third_game_gets_a_plain_remote(gather, monkeypatch):
    monkeypatch.setitem(GAMES, "snap", SNAP)
    party = gather("snap", 2)
    party.switch_tv_on()
    party.look("plain", party.take_over(2), "[data-intent]")
    party.look("tv plain", party.tv, ".board")
    assert party.play_to_the_end(lambda: party.intend(2, "snap 2")).winners == (2,)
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

    look("lay", "[data-intent=take-arrow-back]", ".thrown")
    party.look("which seat, wide", wide, ".seat")
    party.box.do("; ".join(f"seal {seat} {seat}" for seat in range(1, 7)) + "; wait 3; tap lift 2")
    look("result", ".fate", ".laid")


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
            party.intend(1, f"give-disc {view.discs[view.discs_given]} false")
        else:
            kind = {
                "lay-out": "start-timer",
                "swap": "confirm-swap" if view.swapping else "end-swaps",
                "call": "draw-call",
                "seek": "say-found",
            }[view.step]
            party.look(title, phone, f"[data-intent={kind}]")
            party.look(f"tv {title}", party.tv, ".stage")
            party.intend(1, kind)
    assert sum(seat.points for seat in view.seats) == 6
