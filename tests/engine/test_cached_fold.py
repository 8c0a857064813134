from liftboy.engine.cached_fold import CachedFold
from liftboy.engine.installed import GAMES
from liftboy.engine.luck import Luck
from liftboy.engine.position import Sight
from liftboy.engine.setup import Level

ALONE, PAIR = (GAMES["paternoster"].setup(names) for names in (["Ana"], ["Ana", "Ben"]))


def follower():
    folded = []

    def after(seen, move):
        folded.append(move)
        return seen + move

    following = CachedFold(lambda setup: str(setup.players), after)

    def follow(moves, setup=ALONE):
        return following(Sight(setup, tuple(moves), 1, Level.EASY, Luck(0)))

    return follow, folded


def test_each_move_is_folded_once():
    follow, folded = follower()
    assert [follow("ab"), follow("ab"), follow("abcd")] == ["1ab", "1ab", "1abcd"]
    assert folded == list("abcd")


def test_an_undo_goes_on_from_an_earlier_bookmark():
    follow, folded = follower()
    assert [follow("ab"), follow("abc"), follow("abx")] == ["1ab", "1abc", "1abx"]
    assert folded == list("abcx")


def test_another_game_with_the_same_moves_starts_afresh():
    follow, _ = follower()
    assert [follow("ab"), follow("ab", PAIR)] == ["1ab", "2ab"]


def test_old_bookmarks_are_let_go():
    follow, folded = follower()
    for length in range(1, 50):
        follow("a" * length)
    folded.clear()
    assert follow("aa") == "1aa"
    assert folded == ["a", "a"]
