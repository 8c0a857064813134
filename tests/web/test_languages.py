"""Each browser may choose its own language, and the box's is the default."""

import pytest

from liftboy.games.paternoster.rules import Arrow


def speaking(browser, code, path="/live"):
    cookie = browser.cookie
    own = browser.get(f"/language?code={code}", "POST").getheader("Set-Cookie").partition(";")[0]
    browser.cookie = f"{cookie}; {own}"
    return browser.open(path)


def test_pictures_refusals_and_speech_come_in_each_browsers_language(host):
    box = host("paternoster", 2, "roll 3")
    ana, ben = speaking(box.player(1), "fr"), box.player(2)
    tv = speaking(box.guest(), "de", "/live?voice")
    assert [one.catch_up().remote["offers"][2]["label"] for one in (ana, ben)] == ["Reine", "Queen"]
    assert ana.take(Arrow(1), "0.0").startswith("Trop tard")
    assert ben.take(Arrow(1), "0.0").startswith("Too late")
    box.do("press ok; wait 3; tap lift 3")
    assert "Königin" in " ".join(tv.catch_up().state["say"])
    assert tv.view["progress"] == "Zug 1" and "Queen" in box.text


def test_only_a_browser_that_has_not_chosen_follows_the_box(host):
    box = host()
    english, other, unknown = speaking(box.guest(), "en"), box.guest(), speaking(box.guest(), "xx")
    box.do("set language de")
    languages = [one.catch_up().state["language"] for one in (english, other, unknown)]
    assert languages == ["en", "de", "de"]


def test_the_owners_answers_come_in_that_browsers_language(host):
    assert "Disques" in speaking(host().owner(), "fr").get("/owner/tags").body.decode()


@pytest.mark.long
def test_a_phone_and_a_tv_choose_by_the_globe_and_keep_it_over_a_reload(gather):
    party = gather("paternoster", 2, "roll 3")
    party.switch_tv_on()
    ana, owner = party.take_over(1), party.device("/owner")
    for tab, name in ((ana, "Français"), (party.tv, "Deutsch"), (owner, "Deutsch")):
        tab.page.get_by_label("Language").select_option(label=name)
    assert ana.says("Nommez un passager") and party.tv.says("Zug 1") and owner.says("Willkommen")
    assert party.tv.says("Vollbild")
    ana.reload()
    assert ana.says("Nommez un passager") and ana.has("html[lang=fr]")
    party.look("own language", ana, ".hand")
    party.look("tv own language", party.tv, ".ring")
    party.look("owner own language", owner, ".door")
    ana.page.get_by_label("Langue").select_option(label="Comme le boîtier")
    assert ana.says("Name a passenger")
