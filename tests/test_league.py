import subprocess
import sys
from dataclasses import replace
from itertools import permutations

from openskill.models import BradleyTerryFull

from liftboy.engine.setup import Level, Seat
from liftboy.engine.summary import GameSummary
from liftboy.events import COLOURS
from liftboy.league import League, SoloBest, Standing, league

GUEST = None


def result(*finish, turns=30, passengers=9):
    """Each of `finish` is who sat there (a name, a Level or GUEST) and their place."""
    seats = tuple(
        Seat(colour, "Robo", who) if isinstance(who, Level) else Seat(colour, who)
        for colour, (who, _) in zip(COLOURS, finish, strict=False)
    )
    places = tuple(place for _, place in finish)
    return GameSummary(1, "paternoster", {"passengers": passengers}, seats, places, places, turns)


def rating(*results):
    return {standing.name: standing.rating for standing in league(results).standings}


def test_no_games_make_an_empty_league():
    assert league([]) == League()


def test_a_first_game_between_two():
    assert league([result(("Ana", 2), ("Ben", 1))]).standings == (
        Standing("Ben", plays=1, wins=1, rating=1027),
        Standing("Ana", plays=1, wins=0, rating=973),
    )


def test_a_rating_is_openskills_mean_carried_from_game_to_game():
    model = BradleyTerryFull(sigma=5, tau=0.25)
    teams = [[model.rating()] for _ in "ABC"]
    games = [(1, 2, 3), (3, 1, 1), (2, 2, 1), (1, 3, 2)]
    for places in games:
        teams = model.rate(teams, ranks=list(places))
    assert rating(*(result(*zip("ABC", places, strict=True)) for places in games)) == {
        name: round(500 + 20 * skill.mu) for name, (skill,) in zip("ABC", teams, strict=True)
    }


def test_a_shared_win_is_a_win_for_each_wherever_they_sat():
    finish = ("Ana", 1), ("Ben", 1), ("Chloé", 3), ("Dan", 4)
    (table,) = {league([result(*order)]) for order in permutations(finish)}
    ana, ben, chloe, _ = table.standings
    assert (ana.wins, ben.wins, chloe.wins) == (1, 1, 0)
    assert ana.rating == ben.rating > chloe.rating


def test_guests_and_computers_are_opponents_but_are_not_listed():
    table = league([result(("Ana", 1), (GUEST, 2), (Level.HARD, 3), (Level.HARD, 3))])
    assert [(row.name, row.wins, row.rating > 1000) for row in table.standings] == [
        ("Ana", 1, True)
    ]


def test_beating_a_higher_level_is_worth_more_and_losing_to_it_costs_less():
    won = [rating(result(("Ana", 1), (level, 2)))["Ana"] for level in Level]
    lost = [rating(result(("Ana", 2), (level, 1)))["Ana"] for level in Level]
    assert lost[0] < lost[1] < lost[2] < 1000 < won[0] < won[1] < won[2]


def test_a_guest_starts_afresh_each_game():
    others = [result(("Ben", 2), (GUEST, 1))] * 5
    anas = result(("Ana", 1), (GUEST, 2))
    assert rating(*others, anas)["Ana"] == rating(anas)["Ana"]


def test_a_name_is_one_player_whatever_its_case():
    games = [result(("ÉVA", 1), (GUEST, 2)), result(("Éva", 1), (GUEST, 2))]
    assert [(row.name, row.plays) for row in league(games).standings] == [("Éva", 2)]


def test_solo_games_keep_a_best_for_each_size_of_ring_and_rate_no_one():
    games = [result(("Ana", 1), turns=turns) for turns in (40, 31, 35)]
    games += [result(("Ana", 1), turns=20, passengers=7), result(("Ben", 1), turns=29)]
    games += [result((GUEST, 1), turns=9), result((Level.HARD, 1), turns=9)]
    assert league(games) == League(
        (), (SoloBest("Ben", 29, 9), SoloBest("Ana", 31, 9), SoloBest("Ana", 20, 7))
    )


def test_a_solo_game_that_has_no_sizes_keeps_one_best():
    games = [result(("Ana", 1), turns=20, passengers=7), result(("Ana", 1), turns=31)]
    assert league([replace(game, game="snap") for game in games]).solo == (SoloBest("Ana", 20, 0),)


def test_the_box_starts_without_openskill():
    code = "import sys, liftboy.league; sys.exit('openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
