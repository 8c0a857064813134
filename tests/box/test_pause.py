"""Going back to the start of a turn, and sitting out."""

from tests.evening import Table, cut_and_resume, pause, reveal, seat_computers, undo


def go_back(table):
    pause(table)
    table.choose("Back to start of turn")
    table.press("ok")


def switch(table: Table, name):
    pause(table)
    table.choose("Sit out", name)


def test_going_back_undoes_all_of_this_turn_and_then_the_one_before(table):
    table.start("paternoster", moves="fix arrows 2 2; roll 3")
    reveal(table, 4)
    table.press(1, "ok")
    start = table.record.text
    table.do("press right; press right; press ok; wait 3; press ok; press 1; press 3; hold 2")
    go_back(table)
    assert table.record.text == start and table.view()["step"] == "lay"
    go_back(table)
    assert table.moves == []


def test_going_back_in_blackout_undoes_the_search_for_this_disc(table):
    table.start("blackout", moves="call red; flip red")
    table.press("blue", "left", "left", "left")
    go_back(table)
    assert table.moves == ["call red", "flip red"]


def test_a_seeker_sits_out_and_comes_back_with_their_discs(table):
    table.start("blackout", players=4, moves="call red; flip red; call blue")
    switch(table, "Ben")
    cut_and_resume(table)
    table.press("left", "left")
    assert (table.state.away, table.state.seeker) == ([2], 3)
    switch(table, "Ben")
    assert (table.state.away, table.state.seeker, table.state.scores[1]) == ([], 3, 1)
    undo(table)
    assert table.state.away == [2]


def test_a_confuser_who_leaves_in_the_timer_ends_it_and_the_round(table):
    table.start("blackout")
    table.press("ok")
    switch(table, "Ana")
    assert (table.state.round, table.view()["step"]) == (2, "lay-out")
    switch(table, "Ben")
    assert table.state.away == [1] and table.screen.says("Too few")


def test_anyone_calls_for_a_confuser_who_has_left(table):
    table.start("blackout", moves="call red; flip red; leave 1")
    assert [bool(table.view(seat)["offers"]) for seat in (1, 2, 3)] == [False, True, True]


def test_a_reveal_does_not_wait_for_a_seat_that_sits_out(table):
    table.start("paternoster", moves="roll 3")
    table.do("seal 2 7")
    switch(table, "Ben")
    table.do("seal 2 4; seal 1 4; seal 3 4; wait 3; tap lift 4; press 2; next 3")
    assert table.state.roller == 3 and list(map(len, table.state.hands)) == [8, 9, 8]


def test_after_the_countdown_seats_come_and_go_when_the_turn_ends(table):
    table.start("paternoster", players=2, moves="leave 2; roll 3")
    reveal(table, 4)
    switch(table, "Ana")
    assert table.screen.says("Too few")
    table.choose("Ben")
    switch(table, "Ana")
    table.press(2)
    assert table.state.away == [2]
    table.press(1, "ok")
    assert table.moves[2:6] == ["guess 1 4", "reveal 4", "return 2", "leave 1"]
    assert table.state.roller == 2


def test_a_computer_player_that_comes_back_lays_a_card(table):
    seat_computers(table, "Paternoster", ["easy", "hard"])
    table.press("ok", "ok")
    switch(table, "Bop")
    assert [seat["sealed"] for seat in table.view()["seats"]] == [False, False, True]
    assert table.view()["seats"][1]["said"] is None
    switch(table, "Bop")
    assert [seat["sealed"] for seat in table.view()["seats"]] == [False, True, True]
