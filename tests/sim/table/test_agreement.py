"""With chores on, the table and the box come to agree, and a restart moves no piece."""

from dataclasses import replace
from random import Random

import pytest

from liftboy.engine.table.observation import Stage
from liftboy.events import Button
from liftboy.ui.language import LANGUAGES
from liftboy_sim import menus
from liftboy_sim.kits import Kit
from liftboy_sim.simulator import Simulator, Start
from liftboy_sim.web import table_file
from liftboy_sim.web.commands import STRANGER
from liftboy_sim.web.session import Declined, Session
from tests.sim.table.player import COMPUTER, PERSON, Player
from tests.sim.table.test_discs import call_red, place_of
from tests.sim.table.test_ring import VERDICTS, agrees_with_the_box, first_stop, visited


class Returning(Player):
    """A player whose server can be stopped and started again."""

    def __init__(self, start):
        super().__init__(Session(start))
        self._start = start

    def restart(self, meanwhile=lambda: None):
        self.session.__exit__()
        meanwhile()
        self._start = replace(self._start, seed=self._start.seed + 100)
        self.session = Session(self._start)


@pytest.fixture
def come(tmp_path):
    players = []

    def come(**start):
        players.append(Returning(Start(data=tmp_path, **start)))
        return players[-1]

    yield come
    for player in players:
        player.session.__exit__()


def to_the_open_lift(player):
    """Seat 1 lays the right card, and the countdown ends. The lift is not passenger 1's."""
    first_stop(player, PERSON)
    right = visited(player)
    assert right != 1
    player.lay(1, right)
    player.wait_for("turning")
    return right


@pytest.mark.parametrize("kit", list(Kit))
@pytest.mark.parametrize("presses", [1, 2])
def test_a_hasty_ok_that_names_the_wrong_passenger_is_put_right(sit, kit, presses):
    player = sit(tags=kit)
    right = to_the_open_lift(player)
    player.press("ok")
    assert player.advice == "wrong-lift"
    if presses == 2:
        player.wait(0.6)
        player.press("ok")
        assert player.advice == "closed-early"
    player.wait_for(*VERDICTS)
    player.choose("next-turn")
    assert [move for move in player.moves if "reveal" in move] == [f"reveal {right}"]
    assert player.state.points == (8,)


def test_another_lift_at_the_reader_is_put_right(player):
    right = to_the_open_lift(player)
    player.wait_for("right")
    player.do("tap", piece=player.at(f"place-{player.state.target + 1}")[0]["id"])
    player.wait_for("wrong-lift")
    player.wait_for("right")
    assert player.session.table.seen.view.passenger == right


def test_a_turn_that_is_closed_before_the_claim_does_not_cost_the_card(sit):
    player = sit(tags=Kit.SHARED)
    to_the_open_lift(player)
    while not player.session.table.seen.view.passenger:
        player.wait(0.1)
    player.press("ok")
    assert player.state.turn == 2
    player.wait_for("right")


def test_ok_before_laying_a_card_stops_the_countdown_and_says_why(player):
    first_stop(player, PERSON)
    player.wait(1)
    player.press("ok")
    player.wait(10)
    assert (player.advice, player.news) == ("lay-first", ["rushed"])
    player.lay(1, 2)
    player.wait_for(*VERDICTS)


def test_a_turn_with_no_card_is_called_so(player):
    first_stop(player, PERSON)
    player.do("chores", on=False)
    player.wait(1)
    player.press("ok")
    player.wait(4)
    player.do("chores", on=True)
    player.wait_for("no-card")


def test_missed_for_a_disc_that_was_found_is_put_right(player):
    call_red(player)
    player.click(place_of(player, "red"))
    player.press("left")
    assert player.advice == "wrong-disc"
    player.wait_for("call")
    assert player.moves[-2:] == ["call red", "flip red"]


def test_a_disc_whose_tag_was_replaced_is_told_by_buttons(player):
    for entry in ("Settings", "Tags", "Replace", "Discs", "Red"):
        menus.choose(player.session.simulator, entry)
    player.wait(0)
    advice = player.view["advice"]
    assert (advice["name"], advice["tray"]) == ("tap-this", ["disc red"])
    player.do("show", label=STRANGER)
    player.wait(2)
    call_red(player)
    player.click(place_of(player, "red"))
    player.wait_for("call")
    assert player.state.scores == (1, 0, 0)


def test_discs_follow_a_mended_score(player):
    call_red(player)
    player.click(place_of(player, "red"))
    player.wait_for("call")
    for seat, way, spot in ((1, "left", "aside-0"), (2, "right", "won-2")):
        player.do("pause")
        menus.choose(player.session.simulator, "Mend")
        player.press(*["right"] * (seat - 1), "ok", way, "ok")
        assert player.peek(spot) == "red"
    assert player.state.scores == (0, 1, 0)


def test_a_restart_keeps_a_swapped_row_and_that_chores_are_off(come):
    player = come()
    call_red(player)
    player.do("chores", on=False)
    player.move("place-1", "place-5")
    player.click("place-2")
    pieces, layout = player.pieces, player.layout()
    player.restart()
    assert (player.advice, player.pieces, player.layout()) == ("offered", pieces, layout)
    assert not player.view["bench"]["chores"]


def test_a_restart_keeps_a_card_that_the_box_knows_nothing_of(come):
    player = come(tags=Kit.NONE)
    first_stop(player, PERSON, PERSON | {"remote": True})
    player.lay(1, 4)
    player.restart()
    assert player.peek("laid-1") == 4
    assert player.view["table"]["seats"][1]["remote"]


@pytest.mark.parametrize("mishap", ["damaged", "played elsewhere"])
def test_a_table_that_could_not_be_kept_says_so(come, tmp_path, mishap):
    def meanwhile():
        if mishap == "damaged":
            path = tmp_path / table_file.NAME
            path.write_bytes(path.read_bytes().replace(b"place", b"plaice"))
        else:
            with Simulator(Start(data=tmp_path)) as elsewhere:
                elsewhere.do("press ok\npress left")

    player = come()
    call_red(player)
    player.restart(meanwhile)
    assert player.advice == "offered-afresh"
    player.choose("resume")
    player.restart()
    assert player.advice == "offered"


def test_a_table_that_cannot_be_written_says_so(come, tmp_path):
    (tmp_path / table_file.NAME).mkdir()
    player = come()
    call_red(player)
    assert (player.advice, player.view["bench"]["tableSaved"]) == ("seek", False)


def do_anything(player, chance):
    table, advice = player.view["table"], player.session.table.advice
    pieces = table["pieces"] if table else []
    usable = [piece for piece in pieces if piece["use"]]
    match chance.choice("uuuuuuaaaaaoookkkttzlsrr"):
        case "u" if usable:
            piece = chance.choice(usable)
            if piece["use"] == "swap":
                player.do("move", piece=piece["id"], to=f"place-{chance.randint(1, 6)}")
            else:
                player.do("click", piece=piece["id"])
        case "a" if advice and advice.choices:
            player.do("choose", choice=chance.choice(advice.choices).id)
        case "o":
            player.press("ok")
        case "k":
            player.press(chance.choice(list(Button)), seconds=chance.choice([0.1] * 5 + [1.5]))
        case "t" if pieces:
            player.do("tap", piece=chance.choice(pieces)["id"])
        case "z":
            player.undo()
        case "l":
            layout = player.layout()
            player.do("language", code=chance.choice(list(LANGUAGES)))
            assert player.layout() == layout
        case "s":
            try:
                player.do("plays", seat=chance.randint(1, 3), on=chance.random() < 0.6)
            except Declined as why:
                assert str(why).startswith("Too few players would stay")
        case "r" if is_in_play(player):
            player.session.table.let_go()
            player.wait(0)
            layout = player.layout()
            player.restart()
            assert (player.advice, player.layout()) == ("offered", layout)
            player.choose("resume")
    player.wait(chance.choice([0, 0.05, 0.3, 1, 2, 4]))


def is_in_play(player):
    seen = player.session.table.seen
    return seen is not None and seen.in_game and not seen.view.over


def comes_to_rest(player):
    """Does only what the page asks for. False if the game was left, or runs by itself."""
    table, quiet = player.session.table, 0
    for _ in range(120):
        if not (table.seen and table.seen.in_game and table.seen.people):
            return False
        before = table.seen
        if table.seen.stage is Stage.PAUSED and not table.advice:
            player.press("back", seconds=1.5)
        elif player.advice == "stalled":
            player.choose("go-on")
        player.wait(1)
        quiet = quiet + 1 if table.seen == before and not before.timed else 0
        if quiet == 5:
            return True
    raise AssertionError(f"the table does not come to rest: {player.advice}")


def assert_agreement(player):
    seen, state = player.session.table.seen, player.state
    view = seen.view
    assert player.advice not in ("not-taken", "wrong-lift", "wrong-disc", "closed-early")
    if view.game == "blackout":
        if not view.over:
            assert set(filter(None, player.row())) == set(state.table)
        for place, disc in enumerate(player.row()):
            assert not (state.row and disc) or disc == state.row[place]
        for seat, points in enumerate(state.scores, 1):
            assert len(player.at(f"won-{seat}")) <= points
        return
    assert agrees_with_the_box(player)
    assert player.at(f"pawn-{view.pawn}") and not player.at(f"place-{state.gap}")
    assert view.passenger is None or view.passenger == player.peek(f"place-{view.pawn}")
    faces = player.layout().values()
    for seat in view.people:
        own, public = seen.own_views[seat - 1].own, view.seats[seat - 1]
        laid = player.peek(f"laid-{seat}") if player.at(f"laid-{seat}") else None
        cards = {face for spot, face in faces if spot in (("hand", seat), ("discards", seat))}
        assert len(cards | {laid} - {None}) == view.lifts
        assert len(player.at(f"arrows-{seat}")) == public.arrows
        if view.passenger is None:
            assert own.card in (None, laid)
        elif public.laid is None:
            assert laid is None or (laid != view.passenger and laid in own.hand)
        else:
            assert public.laid == laid


@pytest.mark.long
@pytest.mark.parametrize("game", ["blackout", "paternoster"])
@pytest.mark.parametrize("seed", range(10))
def test_after_random_clicks_keys_languages_and_restarts_they_agree(come, game, seed):
    player, chance = come(seed=seed, tags=list(Kit)[(seed + 1) % 3]), Random(seed)
    seats = [PERSON, PERSON | {"remote": seed % 4 == 3}, COMPUTER if seed % 2 else PERSON]
    options = {"seconds": 3} if game == "blackout" else {"die": ["box", "table"][seed % 5 == 4]}
    checks = 0
    for _ in range(12):
        if not is_in_play(player) or not player.session.table.seen.people:
            player.start(game, *seats, **options)
        for _ in range(15):
            do_anything(player, chance)
        if comes_to_rest(player):
            assert_agreement(player)
            checks += 1
    assert checks >= 6
