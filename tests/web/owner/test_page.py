"""The owner's page in real browsers."""

import re

import pytest

from liftboy.box.access import OWNER_IDLE_SECONDS
from liftboy.box.commands.shortcuts import OpenRecord
from liftboy.engine.setup import Level
from liftboy.events import Colour
from liftboy.games.blackout.intents import CallColour
from liftboy.games.paternoster.rules import Guess
from liftboy.records import read_record
from liftboy_sim.radio import Place
from tests.stats.evenings import store_game
from tests.web.browsers import PHONE, TV
from tests.web.engines import in_all, in_engines
from tests.web.hosted import eventually
from tests.web.owner.desk import family

TABS = ("players", "games", "league", "pieces", "tags", "wifi", "health", "backup")
MARKUP = "<img src=x onerror=a()>"
LONGEST = "W" * 24
PATERNOSTER = "game paternoster\nplayers Ana, Ben\nroll 3"
BLACKOUT = "game blackout\nplayers Ana, Ben, Chloé\ncall red\nflip red"


@pytest.fixture
def owning(gather, tmp_path):
    """Asks for the rights and grants them, as a new owner would."""

    def owning(size=PHONE, presses=0):
        party = gather(start=family(tmp_path / "store"), on=False, place=Place.HOME)
        party.box.do("press back")
        party.box.switch_on()
        tab = party.device("/owner", size)
        party.look("door", tab, ".door")
        tab.touch(".door .big")
        tab.shows(".code")
        party.box.grant()
        tab.shows(".person")
        if presses:
            party.box.choose("Settings", "Language")
            party.box.do("press ok;" * (presses - 1))
            tab.says({1: "Ajouter un joueur", 2: "Spieler hinzufügen"}[presses])
        return party, tab

    return owning


def go_to(tab, name):
    tab.touch(f"#tab-{name}")
    tab.shows(f"#tab-{name}[aria-current]")
    tab.shows("main:not([aria-busy])")


def expect_refusals(tab):
    """A browser logs each answer that is not a success."""
    tab.errors[:] = [error for error in tab.errors if not re.search("status of 4(03|22)", error)]


@in_all
@pytest.mark.long
def test_names_are_changed_and_stay_text(owning):
    party, tab = owning()
    tab.touch('[aria-label="Rename: Ben"]')
    tab.type("ana")
    tab.touch("dialog .primary")
    tab.says("There is a player called Ana already")
    expect_refusals(tab)
    tab.run("document.querySelector('dialog input').select()")
    tab.type(MARKUP)
    tab.touch("dialog .primary")
    tab.shows(f'[aria-label="Remove: {MARKUP}"]')
    go_to(tab, "games")
    tab.touch('[href="#games/1"]')
    tab.touch("summary")
    tab.says(f"{MARKUP} rolls")
    assert not tab.has("main img")
    go_to(tab, "league")
    league = "document.querySelector('.league').shadowRoot"
    assert MARKUP in tab.run(f"{league}.textContent") and not tab.run(
        f"{league}.querySelector('img')"
    )
    go_to(tab, "players")
    for answer, players in ((".quiet", 3), (".danger", 2)):
        tab.touch('[aria-label="Remove: Anna"]')
        tab.touch(f"dialog {answer}")
        tab.shows("dialog:not([open])")
        assert len(party.box.run(lambda simulator: simulator.saved.players)) == players


@in_engines("chromium", "firefox")
@pytest.mark.long
def test_a_piece_is_checked_as_it_is_named_and_the_phone_and_the_tv_follow(owning):
    party, tab = owning()
    go_to(tab, "pieces")
    tab.touch('[name="discs purple"]')
    tab.type("Schwarzbraun\n")
    tab.says("Saved.")
    tab.touch('[name="passengers 3"]')
    tab.type("Cat")
    tab.says("Another piece has this name")
    party.look("flawed name", tab, '[name="passengers 3"][aria-invalid=true]')
    tab.type("herine Wu\n")
    typed = {("discs purple", "Schwarzbraun"), ("passengers 3", "Catherine Wu")}
    eventually(lambda: party.box.run(lambda box: box.saved.settings.piece_names.typed) == typed)
    assert not tab.has(".problem")

    party.box.run(lambda box: box.run(OpenRecord(read_record(PATERNOSTER))))
    party.switch_tv_on()
    phone = party.take_over(1)
    phone.says("Catherine Wu")
    party.look("own hand", phone, ".hand")
    party.take(1, Guess(1, 3))
    party.box.do("seal 2 2; wait 3; tap lift 3; wait 1")
    party.tv.says("Catherine Wu")
    party.look("own result", phone, ".note")
    party.look("tv own result", party.tv, ".stamp")
    assert not party.tv.has("[src*=passenger-3]") and party.tv.has("[src*=passenger-2]")

    tab.touch(".choice")
    tab.shows(".choice :checked")
    eventually(lambda: not party.tv.has("[src*=passenger]"))
    party.look("tv numbers", party.tv, ".stamp")
    party.box.do("press ok")
    party.look("numbers hand", phone, ".hand button")

    party.box.run(lambda box: box.run(OpenRecord(read_record(BLACKOUT))))
    phone = party.take_over(1)
    party.look("own discs", phone, ".grid button")
    party.take(1, CallColour(Colour.PURPLE))
    party.tv.says("Schwarzbraun")
    party.look("tv own disc", party.tv, ".one .as-disc[data-renamed=true]")


@pytest.mark.long
def test_a_question_keeps_the_focus_until_escape_gives_it_back(owning):
    _party, tab = owning()
    tab.touch("#add-player")
    tab.shows("dialog[open]")
    for key in ["Shift+Tab", "Tab", "Tab"]:
        tab.page.keyboard.press(key)
        assert tab.has("dialog :focus")
    tab.page.keyboard.press("Escape")
    assert tab.has("#add-player:focus") and not tab.has("dialog[open]")


@pytest.mark.long
def test_a_backup_is_downloaded_and_restored_and_then_the_rights_lapse(owning, tmp_path):
    party, tab = owning()
    go_to(tab, "backup")
    with tab.page.expect_download() as download:
        tab.touch(".primary")
    download.value.save_as(tmp_path / "file")
    assert re.fullmatch(r"liftboy-[\d-]{15}-\w{4}\.backup", download.value.suggested_filename)
    go_to(tab, "players")
    tab.touch("#add-player")
    tab.type("Zoe\n")
    tab.shows('[aria-label="Remove: Zoe"]')
    go_to(tab, "backup")
    tab.page.set_input_files("input", tmp_path / "file")
    tab.says("Players 4 3")
    tab.says("Backup of this box")
    tab.says("Players: 1 will go, 0 will change.")
    tab.touch("dialog .danger")
    tab.says("Kept aside")
    assert "Zoe" not in party.box.run(lambda simulator: simulator.saved.players)
    tab.touch(".rows button")
    tab.shows("dialog[open]")
    party.box.do(f"wait {OWNER_IDLE_SECONDS}; press ok")
    tab.says("Your rights have ended. That happens after 10 minutes without use")
    assert not tab.has("dialog[open]") and "Kept aside" not in tab.text
    eventually(lambda: tab.text and tab.errors)  # its requested to cancel comes too late
    expect_refusals(tab)


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "presses"),
    [(PHONE, 0), (PHONE, 1), (PHONE, 2), (TV, 0)],
    ids=["en", "fr", "de", "wide"],
)
def test_no_tab_or_question_has_a_flaw(owning, size, presses, tmp_path):
    for seed in range(4, 12):
        store_game(tmp_path / "store", "paternoster", "Chloé", LONGEST, "Ben", seed=seed)
        store_game(tmp_path / "store", "blackout", "Ana", None, Level.HARD, "Chloé", seed=seed)
    log = "--- 2025-03-01 10:00:00\nA bug:\nTraceback\nno game\n"
    log += "--- 2025-03-02 11:00:00\nA bug:\n# seed 1\n"
    (tmp_path / "store" / "faults.log").write_text(log)
    party, tab = owning(size, presses)
    party.box.do("unplug reader; wait 8")

    def question(title, selector="dialog[open]"):
        party.look(title, tab, selector)
        tab.touch("dialog button")

    for name in TABS:
        go_to(tab, name)
        if name in ("tags", "health"):
            tab.touch("summary")
            tab.run("scrollTo(0, 0)")
        party.look(name, tab, ".league:not([hidden])" if name == "league" else ".card")
    with tab.page.expect_download() as download:
        tab.touch(".primary")
    tab.page.set_input_files("input", download.value.path())
    question("restore")
    tab.shows("body:not(:has([aria-busy]))")
    tab.page.set_input_files("input", __file__)
    question("foreign", "dialog .problem")
    go_to(tab, "tags")
    tab.touch(".tag button")
    question("forget")
    tab.page.set_input_files("input", __file__)
    question("import", "dialog .problem")
    go_to(tab, "players")
    for number, name in enumerate(("rename", "merge", "remove"), 1):
        tab.touch(f".person:last-child .tool:nth-child({number})")
        question(name)
    go_to(tab, "games")
    tab.touch('[href="#games/1"]')
    tab.touch("#counts")
    assert eventually(lambda: tab.has("main:not([aria-busy]) #counts:not(:checked, [aria-busy])"))
    party.look("game", tab, "table")
    tab.touch("main .quiet")
    party.look("delete", tab, "dialog[open]")
    tab.touch("dialog .danger")
    assert eventually(lambda: tab.has('[href="#games/2"]') and not tab.has('[href="#games/1"]'))
    go_to(tab, "backup")
    tab.page.set_input_files("input", download.value.path())
    tab.touch("dialog .danger")
    party.look("kept aside", tab, ".rows")
    tab.touch(".rows .quiet")
    tab.touch("dialog .danger")
    assert eventually(lambda: not tab.has(".rows"))
    tab.touch("#lock")
    party.look("locked", tab, ".door")
    expect_refusals(tab)


@pytest.mark.long
def test_the_page_says_why_the_rights_have_ended(owning):
    party, tab = owning()

    def ask_again():
        tab.touch(".door .big")
        tab.shows(".code")
        party.box.grant()
        tab.shows(".person")

    tab.touch("#lock")
    assert tab.says("You have locked this page.")
    ask_again()
    party.box.do("powercut; press back")
    assert tab.says("when the box restarts")
    party.look("rights ended", tab, ".door")
    ask_again()
    party.box.in_the_menu("Forget all devices", then="press ok")
    assert tab.says("The box has forgotten all devices")


@pytest.mark.long
def test_forgetting_all_other_tags_first_shows_which_would_go(owning, tmp_path):
    party, tab = owning()
    before = party.box.run(lambda simulator: simulator.saved.tags)
    (tmp_path / "tags.txt").write_text("uid,piece\n04:A1:B2:C3,disc red\n")
    go_to(tab, "tags")
    tab.page.set_input_files("input", tmp_path / "tags.txt")
    assert tab.says("New: 1. Changed: 0.") and "will be forgotten" not in tab.text
    tab.touch("dialog .choice")
    assert tab.says("These will be forgotten: Blackout, Discs: 6 tags")
    party.look("tags to forget", tab, "dialog .problem")
    assert party.box.run(lambda simulator: simulator.saved.tags) == before
    tab.touch("dialog .primary")
    eventually(lambda: list(party.box.run(lambda box: box.saved.tags)) == ["04A1B2C3"])


@pytest.mark.long
def test_blackouts_guests_have_numbers_and_its_story_is_in_the_pages_language(owning, tmp_path):
    store_game(tmp_path / "store", "blackout", "Ana", None, "Ben", seed=4)
    party, tab = owning(presses=1)
    go_to(tab, "games")
    assert tab.says("Joueur 2") and not tab.has('[href="#games/1"] [data-colour]')
    tab.touch('[href="#games/1"]')
    tab.touch("summary")
    assert tab.says("Manche 2 : Joueur 2 est l’Embrouilleur.")
    party.look("story", tab, "details[open]")
