"""What Result shows of each seat's card, and of the lift."""

COUNTED = "press ok; wait 3"
MISSES = "guess 1 miss; guess 2 miss; guess 3 miss"


def marks(table):
    text = table.screen.text
    first = text.index("★") + 1
    return list(text[first : first + 3])


def test_only_a_seal_that_stood_gets_a_plain_tick(table):
    table.start("paternoster", moves="roll 3")
    table.do(f"tap card 1 3; tap card 2 7; {COUNTED}; tap lift 3")
    assert marks(table) == ["✓", "×7", "·"]
    table.do("tap card 2 3; press 3")
    assert marks(table) == ["✓", "✓!", "(✓)"] and table.screen.says("Seal changed: ▲")
    table.do("tap card 1 5; tap card 3 5")
    assert marks(table) == ["×5!", "✓!", "(5)"]


def test_a_doubted_lift_is_questioned_without_saying_who_was_expected(table):
    table.start("paternoster", moves=f"roll 1; {MISSES}; reveal 5; roll 2")
    table.do(f"{COUNTED}; tap lift 5")
    assert table.screen.says("5 ⚠Pawn?") and table.screen.says("Pawn on the right lift?")


def test_a_lift_that_was_not_tapped_is_in_brackets(table):
    table.start("paternoster", moves="roll 3")
    table.do(f"{COUNTED}; wait 1; press ok")
    assert table.screen.says("(1) Chef") and table.screen.says("Lift not tapped")


def test_remotes_are_told_which_card_to_move_and_nobody_is_asked_to_claim(table):
    table.start("paternoster", moves="fix hand 2 1 2; roll 3")
    table.do("seal 1 4; seal 2 7; seal 3 5; wait 3; tap lift 4; wait 10")
    assert table.showed("Discard 4: ♥") and table.showed("Take back 7: ▲")
    assert not any(map(table.showed, ["Take back 5", "I was right", "wrong discard"]))


def test_seals_that_an_arrow_cleared_are_asked_for_again(table):
    table.start("paternoster", moves="fix arrows 1 1; roll 3")
    table.do("seal 2 4; press right")
    assert table.screen.says("Seal again!")


def test_a_seat_that_is_away_is_marked(table):
    table.start("paternoster", moves="roll 3; leave 2")
    assert "⏸" in table.screen.text
    table.do(f"{COUNTED}; tap lift 4")
    assert marks(table) == ["·", "⏸", "·"]
