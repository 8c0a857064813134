"""A phone or a TV alone tells a player all that the box and the table do."""

import pytest

from liftboy.box.play import remotes
from liftboy.games.blackout.intents import SayFound
from liftboy.games.paternoster.intents import CloseTurn, RollDie
from liftboy.ui.language import LANGUAGES, translate
from liftboy.web.address import qr_svg
from tests.web.hosted import eventually
from tests.web.party import offer
from tools.gallery.tour import LONGEST

pytestmark = pytest.mark.long

# Whole, inside its row or the screen with no scrolling, and not cut short.
_SEEN = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const { top, bottom } = element.getBoundingClientRect();
  const room = element.closest("li");
  const edges = room ? room.getBoundingClientRect() : { top: 0, bottom: innerHeight };
  const isCut = element.clientWidth && element.scrollWidth > element.clientWidth;
  return element.checkVisibility() && top >= edges.top && bottom <= edges.bottom && !isCut;
}).map((element) => (element.getAttribute("aria-label") || element.innerText).trim())"""
# The QR code that has loaded, as the browser's cache holds it.
_CODE = """(async () => {
  const code = document.querySelector(".qr");
  return code?.complete && (await fetch(code.src, { cache: "force-cache" })).text();
})()"""
LONG_NAMES = ("Marie-Charlotte Dupont", "Marie-Charlotte Durand")


def seen(tab, selector):
    tab.shows(selector)
    return tab.page.evaluate(_SEEN, selector)


def sealed(cards):
    return "; ".join(f"seal {seat} {card}" for seat, card in enumerate(cards, 1))


def test_after_the_reveal_a_phone_shows_every_card_the_scores_and_who_goes_on(gather):
    party = gather("paternoster", 6, "roll 3")
    ana, ben = party.take_over(1), party.take_over(2)
    party.box.do("seal 3 1")
    ana.shows(".brief .icon-lock")
    party.look("scores", ana, ".hand")
    assert seen(ana, ".brief .count") == ["9 cards"] * 6
    party.box.do(f"{sealed((4, 3, 3, 1, 2, 5))}; wait 3; tap lift 3")
    party.look("result", ana, ".note[data-good]")
    party.look("result, next roller", ben, offer(CloseTurn()))
    for phone in (ana, ben):
        assert seen(phone, ".brief .count") == [f"{n} cards" for n in (9, 8, 8, 9, 9, 9)]
        assert len(seen(phone, ".brief .stamp")) == 6
        assert len(seen(phone, ".brief [data-good=true]")) == 2
    assert seen(ben, ".note .stamp") == ["Queen"] != seen(ana, ".note .stamp")
    assert seen(ben, offer(CloseTurn())) == ["Next turn"]
    assert "Ben starts the next turn." in " ".join(" ".join(seen(ana, ".note")).split())


def test_a_phone_shows_a_computers_spoken_guess_and_the_qr_code(gather):
    party = gather()
    ana = party.join(1)
    ana.touch("[data-game=paternoster]")
    for count in (2, 3):
        ana.touch("[data-command=computer]")
        ana.shows(f".seats li:nth-child({count})")
    ana.touch("[data-command=start]")
    ana.touch("[data-command=ready]")
    ana.touch(offer(RollDie()))
    ana.shows(".hand button")
    party.look("computers", ana, ".note")
    said = seen(ana, ".scene > .note")
    assert len(said) == 2 and all("says “" in words for words in said)
    ana.touch(".scores > summary")
    ana.touch(".scores .invite summary")
    party.look("qr code", ana, ".qr")
    assert ana.run("document.querySelector('.qr').decode().then(() => true)")
    assert seen(ana, ".qr") == [""]


def test_the_tvs_code_is_the_new_one_after_a_power_cut(gather):
    party = gather()
    party.switch_tv_on()
    before = qr_svg(party.box.address)
    assert eventually(lambda: party.tv.run(_CODE)) == before
    party.box.do("powercut")
    after = qr_svg(party.box.address)
    assert after != before
    eventually(lambda: party.tv.run(_CODE) == after)


def test_the_pages_ask_whether_the_pawn_is_on_the_right_lift(gather):
    misses = "; ".join(f"guess {seat} miss" for seat in range(1, 7))
    party = gather("paternoster", 6, f"roll 1; {misses}; reveal 1; roll 3")
    party.switch_tv_on()
    ana = party.take_over(1)
    party.box.do("press ok; wait 3; tap lift 1")
    for name, tab in (("phone", ana), ("tv", party.tv)):
        tab.says("right lift?")
        party.look(f"{name} doubt", tab, ".note")
        assert "Is the pawn on the right lift?" in seen(tab, ".note")
    assert len(seen(ana, ".actions button")) == 2


def test_no_refusal_covers_the_instruction(gather):
    party = gather("blackout", 3, "call red")
    ana, guest = party.take_over(1), party.scan()
    refusals = [remotes.TOO_LATE, remotes.BAD_NAME, remotes.PAUSED]
    for phone in (ana, guest):
        phone.shows(".heading")
        heading = phone.page.locator(".heading")
        for words in (translate(refusal, code) for refusal in refusals for code in LANGUAGES):
            show = (
                "(words) => import('/common/connection.js').then(({toast}) => toast(words, true))"
            )
            phone.page.evaluate(show, words)
            refusal = phone.page.locator("#toast").bounding_box()
            assert refusal["y"] + refusal["height"] <= heading.bounding_box()["y"], words
    party.look("refusal", ana, "#toast")


def test_the_tv_shows_the_fifth_find_and_its_second_disc(gather):
    four = "; ".join(f"call {c}; flip {c}" for c in ("red", "orange", "yellow", "green"))
    party = gather("blackout", 3, f"{four}; call purple")
    party.switch_tv_on()
    ben = party.take_over(2)
    party.take(2, SayFound())
    for name, tab in (("phone", ben), ("tv", party.tv)):
        assert seen(tab, ".note .stamp") == ["Purple", "Blue"]
        assert tab.says("Ben found it") and tab.says("And the last disc too!")
        party.look(f"{name} fifth find", tab, ".note")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tv_cuts_no_name_and_no_result(gather, language):
    names = (*LONG_NAMES, "Chloé", LONGEST[0], "Maximilian von Hohenberg", "Finn")
    hands = "fix hand 1 1 2; fix hand 2 1 2; fix arrows 1 2; fix arrows 2 2"
    party = gather("paternoster", names, f"{hands}; roll 3")
    party.switch_tv_on()
    party.box.do(f"set language {language}")
    party.tv.shows(f"html[lang={language}]")
    assert seen(party.tv, ".board bdi") == list(names)
    party.box.do(f"{sealed((3, 4, 3, 1, 2))}; press ok; wait 3; tap lift 3; press 6")
    party.tv.shows(".board li:last-child .laid")
    party.look("tv long names", party.tv, ".laid")
    results = seen(party.tv, ".board small")
    assert seen(party.tv, ".board bdi") == list(names) and len(results) == 6
    assert language != "en" or results[0] == "earns an arrow"


def test_after_a_shared_second_place_nobody_gets_bronze(gather):
    hands = "fix hand 1 3; fix hand 2 1 2; fix hand 3 1 2"
    party = gather("paternoster", (*LONG_NAMES, "Chloé", "Dan"), f"{hands}; roll 3")
    party.switch_tv_on()
    party.box.do(f"{sealed((3, 1, 1, 1))}; wait 3; tap lift 3; press ok")
    party.look("tv shared second", party.tv, ".podium")
    assert seen(party.tv, ".podium .rank") == ["2", "1", "2", "4"]
    assert seen(party.tv, ".podium bdi") == [*LONG_NAMES[::-1], "Chloé", "Dan"]
    colours = party.tv.page.eval_on_selector_all(
        ".block", "(all) => all.map((block) => getComputedStyle(block).backgroundColor)"
    )
    silver, _gold, also_silver, fourth = colours
    assert silver == also_silver and fourth == "rgb(44, 53, 96)"  # the panels' own colour
