"""Seals from remotes bind, and a seal that is changed after a reveal is marked."""

from random import Random

import pytest

from liftboy.events import Button
from liftboy.games.paternoster import intents, sounds
from liftboy.games.paternoster.rules import Arrow, Cancel, Guess
from tests.evening import cut_and_resume, pause, pitches, reveal, undo

SEAL_ALL = "seal 1 4; seal 2 7; seal 3 4"


def marked(table):
    return [n for n, seat in enumerate(table.view()["seats"], 1) if seat["corrected"]]


def sealed(table):
    return [seat["sealed"] for seat in table.view()["seats"]]


def test_the_last_seal_starts_the_countdown_and_the_next_rollers_remote_closes_the_turn(table):
    table.start("paternoster", moves="roll 3")
    table.do(SEAL_ALL)
    assert table.view()["step"] == "countdown"
    table.do("wait 3; tap lift 4; next 1; next 3")
    assert table.state.turn == 1
    table.do("next 2")
    assert table.state.turn == 2 and list(map(len, table.state.hands)) == [8, 9, 8]


def test_no_remote_closes_a_turn_in_which_a_seat_may_still_claim(table):
    table.start("paternoster", moves="roll 3")
    table.do("seal 1 4; seal 2 7; press ok; wait 3; tap lift 4; next 2; press 3")
    assert table.state.turn == 1 and sealed(table) == [True, True, False]
    assert [seat["points"] for seat in table.view()["seats"]] == [8, 9, 8]


def test_only_the_roller_rolls_from_a_remote(table):
    table.start("paternoster")
    table.do("next 2; seal 1 4")
    assert table.moves == []
    table.do("next 1")
    assert table.state.target


def test_a_later_choice_or_a_tapped_card_replaces_a_seal_and_the_same_one_is_no_new_move(table):
    table.start("paternoster", moves="roll 3")
    table.do("seal 1 4; seal 1 4; seal 1 5; seal 2 7; tap card 2 8")
    assert table.moves[1:] == ["guess 1 4", "guess 1 5", "guess 2 7", "guess 2 8"]
    assert [seat["remote"] for seat in table.view()["seats"]] == [True, False, False]
    assert (table.view(1)["card"], table.view(1)["hand"]) == (5, [*range(1, 10)])


def test_choosing_the_same_card_again_looks_and_sounds_like_choosing_another(new_table):
    def play(second):
        table = new_table("paternoster", moves="roll 3")
        table.do(f"seal 1 4; wait 1; seal 1 {second}; wait 1; press back; press back; press back")
        return table.frames, table.tones, table.view()

    assert play(4) == play(5)


def test_an_arrow_clears_every_seal_audibly(table):
    table.start("paternoster", moves="fix arrows 1 2; roll 3")
    assert table.sounds("press right") == pitches(sounds.ARROW)
    table.do("seal 2 7; wait 1")
    assert table.sounds("press right") == pitches(sounds.SEALS_CLEARED)
    assert sealed(table) == [False] * 3


@pytest.mark.parametrize("stop", ["press back", "powercut; press ok"])
def test_seals_stay_open_when_the_countdown_is_stopped(table, stop):
    table.start("paternoster", moves="roll 3")
    table.do(f"{SEAL_ALL}; seal 2 1")
    assert table.view(2)["card"] == 7
    table.do(f"{stop}; seal 2 4; wait 3; tap lift 4; press ok")
    assert list(map(len, table.state.hands)) == [8, 8, 8]


def meddle(table, random):
    seat, card = random.randint(1, 3), random.randint(1, 9)
    button = random.choice([button for button in Button if button is not Button.BACK])
    sent = random.choice(
        [
            *(kind(seat, card) for kind in (Guess, intents.NameCard)),
            *(kind(seat) for kind in (intents.ClaimRight, intents.DropClaim, intents.OpenChooser)),
            *(Cancel(seat), Arrow(1), intents.TakeArrowBack()),
        ]
    )
    table.simulator.send(seat, sent)
    line = random.choice(
        [
            *(f"press {button}", f"hold {button}", f"down {seat}; wait 1; up {seat}; wait 0.1"),
            *(f"tap card {seat} {card}", f"tap lift {card}", f"seal {seat} {card}", "cut", "leave"),
        ]
    )
    if table.state.turn > 1:
        return
    if line == "cut":
        cut_and_resume(table)
    elif line == "leave":
        pause(table)
        table.choose("Sit out", "Ben")
    else:
        table.do(line)


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.long) for n in range(12, 200))]
)
def test_nothing_but_undo_changes_a_binding_seal(table, seed):
    random = Random(seed)
    table.start("paternoster", moves="fix arrows 1 2; fix arrows 2 2; roll 3; arrow +")
    table.do("seal 1 4; seal 2 7; press ok; wait 3")
    for _ in range(30):
        if table.state.turn == 1:
            assert [table.view(seat)["card"] for seat in (1, 2)] == [4, 7]
            meddle(table, random)
    while table.state.turn == 1:
        table.press("ok")
    turn = table.moves[: next(n for n, move in enumerate(table.moves) if "reveal" in move)]
    assert [move for move in turn[4:] if not move.startswith("guess 3")] == [
        "guess 1 4",
        "guess 2 7",
    ]


def test_a_tapped_seal_that_is_corrected_keeps_a_mark_and_has_its_own_sound(table):
    table.start("paternoster", moves="roll 3")
    table.tap_card(1, 7)
    reveal(table, 3)
    assert table.sounds("tap card 1 3") == pitches(sounds.CORRECTED)
    cut_and_resume(table)
    assert marked(table) == [1]


def test_a_seal_that_is_changed_after_undoing_a_reveal_is_marked_but_only_at_the_next(table):
    table.start("paternoster", moves="roll 3")
    table.do("seal 1 4; seal 2 7; press ok; wait 3; tap lift 4")
    undo(table)
    undo(table)
    cut_and_resume(table)
    table.do("seal 1 4; seal 2 4; seal 3 4")
    assert marked(table) == []
    table.wait(4)
    assert table.sounds("tap lift 4") == pitches(sounds.CORRECTED)
    assert marked(table) == [2, 3]
    table.do(f"next 2; {SEAL_ALL}; wait 3; tap lift 5")
    assert marked(table) == []


@pytest.mark.parametrize(
    ("pips", "shown", "doubted"), [(9, 5, False), (9, 6, True), (1, 5, True), (1, 6, False)]
)
def test_a_lift_that_contradicts_an_earlier_one_is_doubted_and_still_counts(
    table, pips, shown, doubted
):
    arrows = ";arrow +" * 3 if pips == 9 else ""
    moves = f"roll 1; guess 1 miss; reveal 5; fix arrows 1 3; roll {min(pips, 6)}{arrows}"
    table.start("paternoster", players=1, moves=moves)
    table.do("press ok; wait 4")
    assert (table.sounds(f"tap lift {shown}") == pitches(sounds.DOUBT)) == doubted
    assert table.view()["doubted"] == doubted
    table.press("ok")
    assert table.moves[-2] == f"reveal {shown}"


@pytest.mark.parametrize(("tags", "untapped"), [("lifts", True), ("none", False)])
def test_a_tagged_lift_that_is_chosen_by_buttons_is_marked(table, tags, untapped):
    table.start("paternoster", moves="roll 3", tags=tags)
    table.do("press ok; wait 3; press ok")
    assert table.view()["untapped"] == untapped
    table.tap_lift(1)
    assert not table.view()["untapped"]
    undo(table)
    assert table.view()["step"] == "lift"


def test_one_seats_chooser_holds_up_nobody_and_its_own_button_means_right(table):
    table.start("paternoster", moves="roll 3")
    reveal(table, 4)
    table.do("down 1; wait 1; up 1; wait 1; press 2; tap card 3 4")
    assert table.view()["step"] == "name-card"
    table.press(1, "ok")
    assert table.moves[1:5] == ["guess 1 4", "guess 2 4", "guess 3 4", "reveal 4"]
