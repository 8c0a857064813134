from random import Random

import pytest

from liftboy.records import load_record
from liftboy_sim.kits import Kit
from tests.sim.table.player import COMPUTER, PERSON, named

LAYING = ("lay-first", "lay", "lay-or-stake", "lay-each", "lay-by-remote")
VERDICTS = ("right", "wrong", "arrow-earned", "discard-lost", "revealed")


def first_stop(player, *seats, **options):
    player.start("paternoster", *seats, **options)
    player.click("die-0")
    player.wait_for(*LAYING)


def visited(player):
    return player.peek(f"place-{player.state.target}")


def turn(player, card):
    """Seat 1 lays a card. Gives the verdict, and goes on to the next turn."""
    player.lay(1, card)
    player.wait_for(*VERDICTS)
    verdict = player.advice
    player.choose("next-turn")
    player.wait_for(*LAYING)
    return verdict


def agrees_with_the_box(player):
    return all(
        seen in (None, real) for seen, real in zip(player.state.seen, player.ring(), strict=True)
    )


@pytest.mark.parametrize(
    ("kit", "die", "seats"),
    [
        pytest.param(Kit.ALL, "box", [PERSON] * 3, marks=pytest.mark.long),
        (Kit.SHARED, "table", [PERSON, COMPUTER]),
        pytest.param(Kit.NONE, "box", [PERSON] * 2, marks=pytest.mark.long),
        pytest.param(Kit.NONE, "table", [PERSON], marks=pytest.mark.long),
        pytest.param(Kit.SHARED, "box", [{"level": "hard"}] * 2, marks=pytest.mark.long),
    ],
)
def test_a_whole_game_leaves_the_box_and_the_table_agreed(sit, kit, die, seats):
    player = sit(tags=kit)
    player.start("paternoster", *seats, die=die, passengers=7)
    player.finish(Random(2))
    state = player.state
    assert state.over
    assert agrees_with_the_box(player)
    assert len(player.at("supply-0")) == state.supply
    for seat in player.session.table.seen.people:
        assert {card["face"] for card in player.at(f"hand-{seat}")} == state.hands[seat - 1]


@pytest.mark.parametrize("kit", list(Kit))
def test_the_box_learns_of_every_card_that_matters(sit, kit):
    player = sit(tags=kit)
    first_stop(player, PERSON)
    discard = visited(player)
    assert turn(player, discard) == "right"
    while visited(player) != discard:
        wrong = min(player.state.hands[0] - {visited(player)})
        assert turn(player, wrong) == "wrong"
    assert turn(player, discard) == "arrow-earned"
    assert (player.state.arrows, len(player.at("arrows-1"))) == ((1,), 1)
    if visited(player) == discard:
        player.choose("arrow-on")
    player.lay(1, discard)
    player.wait_for("discard-lost")
    assert player.news == ["lost-by"]
    player.choose("next-turn")
    assert len(player.state.hands[0]) == 9


def test_the_lift_moves_into_the_gap_and_undo_moves_it_back(player):
    first_stop(player, PERSON)
    before, target = player.ring(), player.state.target
    turn(player, visited(player))
    assert (player.ring()[0], player.ring()[target]) == (before[target], None)
    player.undo()
    assert player.ring() == before
    assert player.at("laid-1")[0]["face"] == before[target]


def test_chores_do_not_redo_what_was_undone_until_asked(player):
    first_stop(player, PERSON)
    player.lay(1, 1)
    player.wait_for(*VERDICTS)
    player.undo()
    player.wait(20)
    assert player.advice == "stalled"
    player.choose("go-on")
    player.wait_for(*VERDICTS)


def test_a_stopped_countdown_lets_a_player_change_the_card(player):
    first_stop(player, PERSON)
    player.lay(1, 1)
    player.wait_for("countdown")
    player.press("back")
    player.wait(10)
    player.lay(1, 2)
    player.wait_for(*VERDICTS)
    assert player.state.guesses == (2,)


def test_among_people_a_laid_card_hides_the_hand_and_counts_until_another_replaces_it(player):
    first_stop(player, PERSON, PERSON)
    player.lay(1, 4)
    player.wait(2)
    assert not any(piece["face"] for piece in player.at("hand-1") + player.at("laid-1"))
    player.click("laid-1")
    player.choose("keep-card")
    assert not any(piece["face"] for piece in player.at("hand-1"))
    player.click("laid-1")
    player.lay(2, 1)
    player.wait(5)
    assert (player.advice, player.peek("laid-1")) == ("change-card", 4)
    player.lay(1, 5)
    player.wait_for(*VERDICTS)
    assert player.state.guesses == (5, 1)


@pytest.mark.parametrize("chores", [True, False])
def test_a_folded_hand_looks_the_same_whichever_card_was_laid(sit, chores):
    looks = []
    for spot, face in (("hand-1", 1), ("hand-1", 6), ("discards-1", 9)):
        player = sit()
        first_stop(player, PERSON | {"headStart": 2}, PERSON)
        player.do("chores", on=chores)
        (card,) = (card for card in player.at(spot) if card["face"] == face)
        player.do("move", piece=card["id"], to="laid-1")
        table = player.view["table"]
        pieces = sorted(str(piece | {"id": None}) for piece in table.pop("pieces"))
        looks.append((table, pieces))
        assert player.peek("laid-1") == face
    assert looks[0] == looks[1] == looks[2]


def with_arrows(sit, tmp_path):
    moves = "fix arrows 1 3\nfix arrows 2 2\nroll 3\n"
    (tmp_path / "game.txt").write_text(f"game paternoster\nplayers Ana, Ben\n{moves}")
    return sit(record=load_record(tmp_path / "game.txt"))


def test_each_arrow_has_its_own_button_so_two_can_be_spent_at_once(sit, tmp_path):
    player = with_arrows(sit, tmp_path)
    first, _second, third = (c for c in player.session.table.advice.choices if c.name == "arrow-on")
    for choice, seconds in ((third, 0), (first, 0.2), (third, 1), (first, 1)):
        player.do("choose", choice=choice.id)
        player.wait(seconds)
    assert player.state.standing_arrows == (1, 1)
    player.choose("cancel")
    news = [
        (item.name, named(item, "seat"), named(item, "n")) for item in player.session.table.news
    ]
    assert news == [("spent", 1, 2), ("cancelled", 2, 1)]


@pytest.mark.long
def test_a_computer_players_arrows_are_told(player):
    player.start("paternoster", *[{"level": "medium", "headStart": 3}] * 4)
    told = set()
    while player.advice not in ("won", "shared-win"):
        told |= {*player.news, player.advice}
        player.wait(1)
    assert told >= {"spent", "cancelled", "earned-by"}


def test_the_winner_is_named_at_the_reveal_and_the_report_follows(player):
    first_stop(player, PERSON | {"headStart": 8})
    while visited(player) != 1:
        turn(player, 1)
    player.lay(1, 1)
    player.wait_for("last-card")
    assert player.at_seats("span.role") == {"1": "♛ Winner"}
    player.choose("finish")
    (recall,) = player.view["table"]["report"]
    assert recall["remembered"] + recall["lucky"] == 1


def test_without_chores_a_click_on_the_die_rolls_it_when_the_box_would(player):
    player.start("paternoster", PERSON)
    player.do("chores", on=False)
    assert not player.at("die-0")[0]["fixed"]
    player.click("die-0")
    player.wait(1)
    assert player.at("die-0")[0]["face"] == player.state.pips
    assert player.at("die-0")[0]["fixed"]


def test_the_view_is_the_same_whatever_lies_face_down(player):
    first_stop(player, PERSON, PERSON, COMPUTER)
    player.lay(1, 4)
    player.wait(2)
    before = player.view
    hidden = [t for t in player.session.table.model.pieces if t.face and not t.up]
    assert {thing.kind for thing in hidden} == {"lift", "card"}
    for thing in hidden:
        thing.face = 10 - thing.face
    assert player.view == before


@pytest.mark.parametrize("seed", range(3))
def test_a_record_gets_a_layout_that_fits_its_reveals(sit, tmp_path, seed):
    turns = [(1, 9), (3, 2), (6, 4), (2, 7), (5, 9)]  # the last one contradicts the first
    moves = "".join(f"roll {pips}\nguess 1 miss\nreveal {who}\n" for pips, who in turns)
    (tmp_path / "game.txt").write_text(f"game paternoster\nplayers Ana\n{moves}fix hand 1 2 3\n")
    player = sit(record=load_record(tmp_path / "game.txt"), seed=seed)
    assert sum(map(bool, player.state.seen)) >= 3
    assert agrees_with_the_box(player)
    assert sorted(filter(None, player.ring())) == list(range(1, 10))
    assert [card["face"] for card in player.at("hand-1")] == [2, 3]


def test_a_mended_gap_moves_the_pieces(sit, tmp_path):
    (tmp_path / "game.txt").write_text("game paternoster\nplayers Ana\nfix gap 4\nfix arrows 1 3\n")
    player = sit(record=load_record(tmp_path / "game.txt"))
    assert player.ring().index(None) == 4
    assert (len(player.at("pawn-4")), len(player.at("arrows-1"))) == (1, 3)


def test_without_chores_the_wrong_lift_can_be_tapped(player):
    first_stop(player, PERSON)
    player.do("chores", on=False)
    player.move("hand-1", "laid-1")
    player.wait(1)
    player.press("ok")
    player.wait(10)
    assert not any(piece["face"] for piece in player.pieces if piece["kind"] == "lift")
    other = f"place-{player.state.target + 1}"
    mistaken, ring = player.peek(other), player.ring()
    player.do("tap", piece=player.at(other)[0]["id"])
    player.wait(1)
    player.press("ok")
    assert f"reveal {mistaken}" in player.moves
    assert player.ring() == ring
