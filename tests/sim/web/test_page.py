import json
import re

import pytest

from liftboy.cli import main
from liftboy.engine.installed import GAMES
from liftboy.records import load_record
from liftboy.ui.language import LANGUAGES
from tests.games.snap import SNAP
from tests.sim.web.playing import LAYING, OVER, play_blackout, play_paternoster, restarted

pytestmark = pytest.mark.long

expect = pytest.importorskip("playwright.sync_api").expect

PHONE = 390, 844


def test_a_whole_blackout_against_the_computer_from_one_click(visit):
    tab = visit()
    tab.open_workbench(speed=50)
    tab.click("#x-ray")
    play_blackout(tab, turn_over=lambda disc: tab.drag(disc, "#reader"))
    record = load_record(tab.download("#record"))
    assert record.state.over
    assert record.state.scores[0] >= 6
    assert "swap 1 4" in record.text
    winner = record.summary["winners"][0]
    expect(tab(f"[data-seat='{winner}']")).to_contain_text("Winner")


def test_a_whole_paternoster_across_a_power_cut_replays_from_its_script(visit, capsys):
    tab = visit()
    tab.open_workbench(speed=50)
    tab.click("#x-ray")
    tab.click("#bounce")
    tab.seat("paternoster", ["<b>x</b>"], passengers=7)
    tab.click(".piece.die[data-use]")
    play_paternoster(tab, turns=2)
    tab.advice(*LAYING)
    tab.click("#powercut")
    tab.choose("resume")
    play_paternoster(tab)
    expect(tab("#report td").nth(1)).to_have_text(re.compile(r"^(\d+) of \1$"))
    expect(tab("#advice")).to_have_text("<b>x</b> wins!")
    assert tab("bdi b, #oled-text b").count() == 0

    record, script = tab.download("#record").read_text(), tab.download("#script")
    assert "powercut" in script.read_text()
    assert main(["sim", "--script", str(script)]) == 0
    last = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (last["record"], last["state"]["winners"]) == (record, [1])


@pytest.fixture
def with_snap(monkeypatch):
    monkeypatch.setitem(GAMES, SNAP.name, SNAP)


def test_a_third_game_is_played_on_a_plain_table_across_a_power_cut(with_snap, visit):
    tab = visit()
    tab.open_workbench(speed=4)
    expect(tab("[data-game=snap] p")).to_have_text("For 2 to 3 players.")
    expect(tab("[data-game=snap] button")).to_have_text(["Choose players…"])
    tab.seat("snap", ["Ana", "Ben"], goal=3)
    expect(tab(".who-sits option")).to_have_text(["Nobody", "A person"] * 3)
    expect(tab(".seat .chip")).to_have_text(["Ana", "Ben"])
    tab.click("[data-button='2']")
    expect(tab(".seat .points")).to_have_text(["0 points", "1 point"])

    tab.click("#powercut")
    tab.choose("resume")
    expect(tab(".seat .points")).to_have_text(["0 points", "1 point"])
    expect(tab(".tray .tile")).to_have_text("The bell")
    expect(tab("#advice")).to_have_text("Press your colour. Worth 1")
    tab.click(".tile[data-use]")  # the next snap is worth two
    expect(tab("#oled-text")).to_contain_text("Worth 2")
    tab.click("[data-seat='2'] [data-choice=pick]")
    expect(tab("#advice")).to_have_text("Ben wins!")
    expect(tab(".seat.winner .points")).to_have_text("3 points")
    assert load_record(tab.download("#record")).state.points == (0, 3)


def test_a_games_zones_are_drawn_as_on_a_phone_and_follow_the_sealed_bids(goofspiel, visit):
    tab = visit()
    tab.open_workbench(speed=10)
    tab.seat("goofspiel", ["Ana", "Ben"], cards=3)
    expect(tab(".zones h3")).to_have_text(["Prize"])
    tab.click("[data-seat='1'] [data-choice=pick]:last-child")
    expect(tab("[data-seat='1'] .marks")).to_have_text("Sealed")
    tab.click("[data-seat='2'] [data-choice=pick]")
    expect(tab(".zones .token[data-colour]")).to_have_text(["3", "1"])
    expect(tab(".zones .front").first).to_have_css("display", "flex")


def test_a_demo_plays_by_itself_to_the_end_with_its_pieces_in_motion(visit):
    tab = visit(motion="no-preference")
    tab.click("[data-game=blackout] [data-start=demo]")
    tab.click("#choices button")  # faster
    tab.until("document.getAnimations().some((a) => a.effect.target.matches('.body'))")
    tab.open_workbench(speed=50)
    tab.advice(*OVER)
    expect(tab(".won .piece")).to_have_count(6)


def test_keys_work_the_box_which_shows_sounds_and_speaks(visit):
    tab = visit()
    lit = "one('#oled').getContext('2d').getImageData(0, 0, 128, 64).data.filter(Boolean).length"
    assert tab.until(lit) > 1000
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        tab.page.keyboard.press(key)
    expect(tab("#oled-text")).to_contain_text("Paternoster")
    for key in ("Enter", "o", *"123456", "Backspace", "Enter"):
        tab.page.keyboard.press(key)
    expect(tab(".seat")).to_have_count(5)
    tab.until("heard.length")
    tab.choose("ready")
    tab(".key").first.focus()
    tab.page.keyboard.press("Tab")
    assert tab.until("getComputedStyle(document.activeElement).outlineStyle") == "solid"


def test_a_reload_and_a_second_tab_show_the_same_table_with_no_hidden_face(visit):
    tab = visit()
    tab.click("[data-game=paternoster] [data-start=play]")
    tab.choose("roll-it")
    tab.advice("lay-first")
    pieces = tab.pieces()
    assert tab(".ring .lift").count() == 9
    assert tab(".ring [data-passenger], .computer [data-passenger]").count() == 0
    other = visit(tab.served)
    tab.page.reload()
    tab.wait("body[data-ready]")
    assert tab.pieces() == other.pieces() == pieces
    other(".hand .piece").first.press("Enter")
    tab.wait("[data-spot=laid-1] .piece")
    assert tab.page.evaluate("document.getAnimations().length") == 0  # motion is reduced


def test_without_chores_pieces_are_turned_moved_and_tapped_by_hand(visit):
    tab = visit()
    tab.seat("blackout", ["Ana", "Ben", "Chloé"], track="yes")
    tab.advice("arrange")
    tab.click("#chores")
    tab.wait("#tools:not([hidden])")
    tab.drag("[data-spot=place-1] .piece", "[data-spot=won-2]")
    tab.wait("[data-spot=won-2] .piece")
    tab.click("[data-spot=place-2] .piece")
    tab.wait("[data-spot=place-2] .face:not(.up)")
    tab.click("[value=move]")
    tab("[data-spot=place-2] .piece").press("Enter")
    tab("[data-spot=place-1]").press("Enter")
    tab.wait("[data-spot=place-1] .face:not(.up)")
    tab.click("[value=tap]")
    colour = tab("[data-spot=place-6] .face").get_attribute("data-colour")
    tab.click("[data-spot=place-6] .piece")
    tab.wait("#reader .piece")
    tab.wait("[data-spot=place-6] .piece")
    tab.click("#tidy")
    tab.wait(f"[data-spot=place-1] [data-colour={colour}]")  # the box has it as the row's first


def test_the_workbench_shows_the_wires_and_pulls_them(visit):
    tab = visit()
    assert not tab("#powercut").is_visible()
    tab.open_workbench(speed=4)
    tab.click("#show")
    expect(tab("#serial")).to_contain_text("InListPassiveTarget answer")
    tab.click("[data-wire=oled]")
    expect(tab("#i2c")).to_contain_text("no answer")
    expect(tab("#oled-text")).to_have_text("")
    tab("[data-wire=oled]").press("Space")  # a second click so soon would count as a double click
    expect(tab("#oled-text")).not_to_have_text("")


def test_a_lost_connection_is_shown_and_mends_itself(visit, tmp_path):
    tab = visit(data=tmp_path)
    tab.click("[data-game=blackout] [data-start=play]")
    tab.advice("laid-out")
    with restarted(tab, tmp_path):
        tab.choose("resume")
        tab.advice("laid-out")


def test_a_full_table_fits_a_phone_in_every_language(visit):
    tab = visit(window=PHONE)
    tab.click("[data-game=paternoster] [data-start=play]")
    tab.choose("roll-it")
    spilling = "(seats) => seats.filter((seat) => seat.scrollWidth > seat.clientWidth).length"
    assert tab(".seat").evaluate_all(spilling) == 0
    tab.click("#new-game")
    tab.seat("paternoster", ["Ana", "ana"])
    expect(tab("#seating-problem")).to_contain_text("has a seat already")
    tab.click("#seating-close")
    tab.seat("paternoster", [letter * 24 for letter in "WMOQGD"])
    tab.choose("roll-it")
    tab.open_workbench()
    advice = set()
    for code in reversed(LANGUAGES):
        tab("#language").select_option(code)
        tab.wait(f"html[lang={code}]")
        advice.add(tab("#advice").text_content())
        assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert len(advice) == len(LANGUAGES)


def test_seating_and_the_menu_offer_head_starts_remotes_and_sitting_out(visit):
    tab = visit()
    tab.open_workbench(speed=50)
    tab.click("[data-game=paternoster] [data-start=with-friends]")
    tab("#seats input").first.fill("Ana")
    tab(".who-sits").first.select_option("remote")
    tab(".head-start").first.select_option(label="2 cards ahead")
    tab.click("#seating-start")
    tab.choose("roll-it")
    tab.click("#open-menu")
    tab.click("[data-plays='2']")
    tab.click("#large-print")
    tab.page.keyboard.press("Escape")
    expect(tab(".marks")).to_have_text(["head start: 2", "sits out"])
    tab.click("[data-spot=hand-1] .piece")
    expect(tab(".marks").first).to_contain_text("binding")
    tab.click(".come-back:not([hidden])")
    expect(tab(".marks").last).to_have_text("back after this turn")
    script = tab.download("#script").read_text()
    assert "seal 1 1" in script and "set large-print on" in script

    tab("#speed").select_option("1")  # or the countdown below could pass between two looks
    tab.click("#new-game")
    expect(tab("[data-game=paternoster] .again")).to_have_text("Again: Ana, Orange")
    tab.click("#lobby [data-command=timer-and-die]")
    tab.choose("count-down")
    tab.advice("own-score")


def test_after_a_click_on_a_control_the_keys_still_work_the_box(visit):
    tab = visit()
    tab.click("#language")
    for key in ("ArrowDown", "Enter"):
        tab.page.keyboard.press(key)
    tab.wait("html[lang=fr]")
    tab.page.keyboard.press("ArrowRight")
    expect(tab("#oled-text")).to_contain_text("Paternoster")
    tab.click("#workbench summary")
    tab.page.keyboard.press("Enter")
    expect(tab("#oled-text")).to_contain_text("Règles")
    assert tab("html[lang=fr] #workbench[open]").count() == 1
    assert tab("#kit").evaluate("(kit) => kit.offsetWidth") > 240


def test_the_self_test_offers_pieces_to_tap_and_seating_warns_of_a_name(visit):
    tab = visit()
    tab.click("[data-game=blackout] [data-start=with-friends]")
    tab("#seats input").first.fill("李小龙")
    expect(tab(".hint").first).to_contain_text("cannot draw")
    tab.click("#seating-close")
    settings, self_test = ["ArrowRight"] * 3 + ["o"], ["ArrowRight"] * 3 + ["o"]
    buttons = [*"123456", "ArrowLeft", "ArrowRight", "o", "b"]
    for key in [*settings, *self_test, "o", *buttons, "o"]:
        tab.page.keyboard.press(key)
    tab.advice("tap-any")
    tab.click("#tags .lift")
    expect(tab("#oled-text")).to_contain_text("All good!")


def test_on_a_phone_each_hand_can_be_read_clear_of_the_advice(visit):
    tab = visit(window=PHONE, language="fr")
    tab.seat("paternoster", ["Ana", "Ben", "Chloé"])
    tab.choose("roll-it")
    for seat in (1, 2, 3):
        tab.until(f"""one('[data-spot=hand-{seat}] .inviting')?.parentElement
            .getBoundingClientRect().bottom <= one('#coach').getBoundingClientRect().top""")
        sizes = """(names) => names.map((name) => name.scrollWidth <= name.clientWidth
            && parseFloat(getComputedStyle(name).fontSize))"""
        assert min(tab(f"[data-spot=hand-{seat}] small").evaluate_all(sizes)) >= 10
        tab.click(f"[data-spot=hand-{seat}] .piece")


@pytest.mark.usefixtures("installed_games")
def test_the_template_game_is_played_by_its_offers(visit):
    tab = visit()
    tab.seat("pebbles", ["Ana", "Ben"])
    for _heap in range(3):
        for pebbles in (3, 3, 1):
            before = tab("#game-table .centre").inner_html()
            tab(
                ".offers button:enabled",
            ).filter(has_text=f"Take {pebbles}").click(delay=500)
            expect(tab("#game-table .centre")).not_to_have_js_property("innerHTML", before)
    tab.advice("won")
    tab.open_workbench()
    assert load_record(tab.download("#record")).summary["points"] == [2, 1]
