from collections import Counter
from random import Random

import pytest

from liftboy.events import Button
from liftboy_sim.kits import Kit
from liftboy_sim.simulator import Start
from liftboy_sim.web.session import Session
from tests.sim.table.player import COMPUTER, PERSON, Player, replayed
from tests.sim.table.test_ring import LAYING, VERDICTS, first_stop, turn


def test_the_table_stays_through_a_power_cut(player):
    first_stop(player, PERSON, PERSON)
    player.lay(1, 3)
    player.wait(2)
    pieces = [(piece["id"], piece["spot"]) for piece in player.pieces]
    player.do("powercut")
    assert [(piece["id"], piece["spot"]) for piece in player.pieces] == pieces
    player.choose("resume")
    player.lay(2, 4)
    player.wait_for(*VERDICTS)
    assert player.state.guesses == (3, 4)


def test_a_stored_game_is_laid_out_as_it_was(tmp_path):
    with Session(Start(data=tmp_path, seed=1)) as session:
        player = Player(session)
        first_stop(player, PERSON)
        for card in (1, 2, 3):
            turn(player, card)
        ring = player.ring()
    with Session(Start(data=tmp_path, seed=2)) as session:
        player = Player(session)
        player.choose("resume")
        assert player.ring() == ring


def test_a_game_begun_on_the_box_gets_its_table_and_a_rematch_a_new_one(player):
    player.press("right", "ok", "ok", "3", "ok")
    assert player.advice == "ring-ready"
    player.choose("ready")
    first = player.ring()
    player.finish(Random(0), memory=1)
    player.choose("rematch")
    player.choose("ready")
    assert player.state.turn == 1
    assert player.ring() != first


def test_chores_turn_to_the_buttons_when_the_reader_is_unplugged(player):
    first_stop(player, PERSON)
    player.do("wire", device="reader", on=False)
    player.wait(10)
    assert turn(player, player.peek(f"place-{player.state.target}")) == "right"


def test_a_double_click_on_a_choice_presses_once(player):
    first_stop(player, PERSON)
    player.lay(1, 1)
    player.wait_for(*VERDICTS)
    (next_turn,) = player.session.table.advice.choices
    for seconds in (0.05, 0.3, 1, 10):
        player.do("choose", choice=next_turn.id)
        player.wait(seconds)
    assert (player.state.turn, player.news) == (2, [])
    assert player.advice in LAYING


def fidget(player, chance):
    """One thing that anybody might do at the page, at any time."""
    table = player.view["table"]
    piece = chance.choice(table["pieces"]) if table else {"id": "none", "spots": []}
    usable = [other for other in table["pieces"] if other["use"]] if table else []
    advice = player.session.table.advice
    match chance.choice("uuuuaaaabbbzcmtpwk"):
        case "u" if usable:
            player.do("click", piece=chance.choice(usable)["id"])
        case "a" if advice and advice.choices:
            player.choose()
        case "b":
            player.press(chance.choice(list(Button)))
        case "z":
            player.undo()
        case "c":
            player.do("chores", on=chance.random() < 0.6)
        case "m":
            player.do("move", piece=piece["id"], to=chance.choice([*piece["spots"], "place-1"]))
        case "t":
            player.do("tap", piece=piece["id"])
        case "p" if chance.random() < 0.3:
            player.do("powercut")
            player.choose()
        case "w":
            player.do("wire", device=chance.choice(["reader", "oled"]), on=chance.random() < 0.7)
        case "k":
            player.do("bounce", on=chance.random() < 0.5)
    player.wait(chance.choice([0, 0.05, 0.4, 2]))


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
@pytest.mark.parametrize("seed", range(1, 9))
def test_fidgeting_loses_no_piece_and_the_script_repeats_it_all(sit, game, seed):
    player, chance = sit(seed=seed), Random(seed)
    player.start(game, PERSON, PERSON, COMPUTER if seed % 2 else PERSON)
    ids = {piece["id"] for piece in player.pieces}
    for _ in range(200):
        fidget(player, chance)
        if player.view["table"]:
            pieces = player.pieces
            assert {piece["id"] for piece in pieces} - {
                "card3"
            } == ids  # a computer's comes and goes
            places = Counter(p["spot"] for p in pieces if p["spot"].startswith(("place", "laid")))
            assert set(places.values()) <= {1}
    live = player.session.simulator
    with replayed(player.session.log.script) as again:
        assert again.runtime.box.saved.recent == live.runtime.box.saved.recent
        assert again.bench.panel.memory == live.bench.panel.memory
        assert again.clock.now() == live.clock.now()


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
@pytest.mark.parametrize("seed", range(9))
def test_after_any_fidgeting_the_advice_leads_to_the_end(sit, game, seed):
    player, chance = sit(seed=seed, tags=list(Kit)[seed % 3]), Random(seed)
    player.start(game, PERSON, PERSON, COMPUTER if seed % 2 else PERSON)
    for _ in range(120):
        fidget(player, chance)
    player.do("chores", on=True)
    player.do("powercut")
    player.finish(chance, memory=0.95)
    assert player.state.over
