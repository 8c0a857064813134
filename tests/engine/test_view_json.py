"""What a view says at each step of a turn, as a phone or a script gets it."""

import json

from liftboy.engine.match import Match
from liftboy.engine.view_json import view_json
from liftboy.events import COLOURS
from liftboy.games.paternoster.rules import Guess
from liftboy.records import read_record
from liftboy_sim.testing import record_text

SECRET_KEYS = {"card", "hand", "discards", "own", "setup", "seed"}


def shown(match, seat=None):
    return json.loads(json.dumps(view_json(match.view(seat), "en")))


def column(view, key):
    return [seat[key] for seat in view["seats"]]


def begun(game, moves, **options):
    record = read_record(record_text(game, 3, moves, **options))
    return Match.from_moves(record.game, record.setup, record.moves, seed=1)


def at_table(table, seat=None):
    return shown(table.runtime.box.match, seat)


def test_before_the_reveal_a_card_and_a_hand_are_in_that_seats_view_alone():
    match = begun("paternoster", "fix hand 2 3 5 8;fix hand 3 1 2;roll 3;guess 2 5;guess 3 9")
    public = shown(match)
    assert not SECRET_KEYS & set(public)
    assert column(public, "name") == ["Ana", "Ben", "Chloé"]
    assert column(public, "points") == [9, 3, 2]
    assert column(public, "sealed") == [False, True, True]
    assert column(public, "had_discards") == [False, True, True]
    assert column(public, "laid") == column(public, "fate") == [None] * 3
    assert (public["step"], public["acting"], public["passenger"]) == ("lay", [1], None)
    own = [shown(match, seat) for seat in (1, 2, 3)]
    assert [view["card"] for view in own] == [None, 5, 9]
    assert [view["hand"] for view in own] == [[1, 2, 3, 4, 5, 6, 7, 8, 9], [3, 5, 8], [1, 2]]
    assert own[1]["discards"] == [1, 2, 4, 6, 7, 9]
    for view in own:
        assert {key for key in view if view[key] != public.get(key)} <= SECRET_KEYS | {"offers"}


def test_the_result_shows_each_card_and_counts_it(table):
    table.start("paternoster", 5, moves="fix hand 2 1 2;fix hand 3 1 2 3;fix arrows 4 2;roll 3")
    table.do("seal 1 4; seal 2 4; seal 3 5; seal 4 6; press ok; wait 3; tap lift 4; press 5")
    view = at_table(table)
    assert (view["step"], view["passenger"], view["acting"]) == ("result", 4, [5])
    assert column(view, "laid") == [4, 4, 5, 6, 4]
    assert column(view, "points") == [8, 2, 4, 9, 8]
    assert column(view, "arrows") == [0, 1, 0, 2, 0] and view["supply"] == 12
    assert column(view, "fate") == [
        "discarded",
        "arrow-earned",
        "discard-lost",
        "wrong",
        "discarded",
    ]
    assert column(view, "claimed") == [False] * 4 + [True]
    assert column(view, "remote") == [True] * 4 + [False]
    assert at_table(table, 1)["hand"] == [1, 2, 3, 5, 6, 7, 8, 9]


def test_blackout_shows_the_scores_and_the_call_but_not_the_row():
    row = "row red orange yellow green blue purple"
    match = begun("blackout", f"{row};call red;flip red;call blue", track="yes", swaps=0)
    view = shown(match)
    assert column(view, "points") == [0, 1, 0] and view["called"] == "blue"
    assert (view["step"], view["acting"], view["confuser"], view["seeker"]) == ("seek", [2], 1, 2)
    assert view["row_to_lay"] is None and view["discs_given"] == 6
    assert not SECRET_KEYS & {*view, *shown(match, 1)}


def test_a_seat_is_offered_only_what_is_its_own_to_do():
    match = begun("paternoster", "roll 3")
    assert [offer.intent for offer in match.view(2).offers] == [Guess(2, n) for n in range(1, 10)]
    assert [offer["label"] for offer in shown(match, 2)["offers"]][:2] == ["Chef", "Pirate"]
    assert "offers" not in shown(match)


def test_a_finished_game_shows_its_winners_and_places_and_offers_nothing():
    moves = "fix hand 1 1 2;fix hand 2 4;roll 3;guess 2 4;guess 1 miss;guess 3 miss;reveal 4"
    view = shown(begun("paternoster", moves), seat=2)
    assert (view["game"], view["step"], view["winners"]) == ("paternoster", "over", [2])
    assert view["places"] == [2, 1, 3] and column(view, "points") == [2, 0, 9]
    assert (view["offers"], view["acting"], view["whose_turn"]) == ([], [], None)


def test_in_blackout_the_most_discs_come_first():
    finds = ";".join(f"call {colour};flip {colour}" for colour in COLOURS[:5])
    view = shown(begun("blackout", ";".join(["headstart 2 1", "fix score 3 4", *[finds] * 3])))
    assert (column(view, "points"), view["places"], view["winners"]) == ([6, 7, 10], [3, 2, 1], [3])


def test_blackout_shows_how_far_the_row_is_told_and_who_acts(table):
    table.start("blackout", 4, track="yes", swaps=1)
    assert (at_table(table)["discs_given"], at_table(table)["whose_turn"]) == (0, 1)
    table.do("press 3; press 1")
    view = at_table(table)
    assert (view["discs_given"], view["row_to_lay"], view["acting"]) == (2, None, [1])
    assert view["options"]["track"] == "yes" and "left to right" in view["prompt"]
    nobody = shown(begun("blackout", "call red;flip red;leave 1"))
    assert (nobody["acting"], nobody["whose_turn"], nobody["discs_given"]) == ([], None, 0)
    assert column(nobody, "away") == [True, False, False]


def test_paternoster_shows_the_pawns_route_and_who_used_arrows_in_this_turn():
    held = "fix arrows 1 1;fix arrows 2 3;fix arrows 3 2"
    first = "roll 1;arrow +;guess 1 miss;guess 2 miss;guess 3 miss;reveal 4"
    assert shown(begun("paternoster", f"{held};{first}"))["acting"] == [2]
    view = shown(begun("paternoster", f"{held};{first};roll 2;{'arrow +;' * 3}cancel 3;cancel 3"))
    assert view["route"] == [3, 4, 5]
    assert view["arrows_used"] == [{"seat": 3, "count": 2}, {"seat": 2, "count": 3}]


def test_a_seat_that_sits_out_has_no_part_in_the_result(table):
    table.start("paternoster", moves="fix hand 1 1 2;leave 3;roll 3", arrows=0)
    table.do("seal 1 4; seal 2 5; wait 3; tap lift 4")
    view = at_table(table)
    assert column(view, "fate") == ["no-arrow-left", "wrong", None]
    assert column(view, "away") == [False, False, True] and column(view, "points") == [2, 9, 9]
