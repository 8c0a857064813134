"""The ways in which a household reaches the box: other names, slips, previews, others' cookies."""

import socket

import pytest

from liftboy.box.access import MOST_DEVICES
from liftboy.box.commands.access import Grant
from liftboy.web.limits import PAGES_PER_DEVICE
from tests.web.engines import in_all
from tests.web.hosted import eventually


@pytest.mark.parametrize("host_name", ["Liftboy", "liftboy.local", "liftboy.fritz.box"])
def test_the_boxs_name_works_under_a_routers_domain_but_under_no_public_one(
    host, monkeypatch, host_name
):
    monkeypatch.setattr(socket, "gethostname", lambda: host_name)
    box = host()
    phone = box.stranger()

    def answers(*names):
        hosts = [f"{name}{dot}:{box.port}" for name in names for dot in ("", ".")]
        return {phone.get("/", Host=host).status for host in hosts}

    private = "", ".local", ".lan", ".fritz.box", ".home.arpa", ".upstairs.home.arpa", ".internal"
    assert answers(*(f"LiftBoy{domain}" for domain in private), "127.0.0.1") == {200}
    public = ".example", ".box", ".lan.example", ".notfritz.box", ".fritz.box.example", ".arpa"
    assert answers(*(f"liftboy{domain}" for domain in public), "other.lan") == {403}


def test_a_mistyped_address_leads_to_a_page(host):
    phone = host().stranger()
    slips = {
        "/tv": ["/TV", "/Tv", "/tv/", "/tv.html", "//tv"],
        "/owner": ["/owner/", "/OWNER", "/Owner/nothing"],
        "/": ["/index.html", "/play", "/a/b/c", "/%C3%A9", "//example.org"],
    }
    for page, paths in slips.items():
        assert {phone.get(path).getheader("Location") for path in paths} == {page}
        assert phone.get(page).status == 200
    missing = phone.get("/js/missing.js")
    assert missing.status == 404 and b'<a href="/">' in missing.body


def test_the_key_works_in_small_letters(host):
    box = host()
    phone = box.stranger()
    phone.get(f"/{box.address.key.lower()}")
    assert phone.open().me["in"]


def seated_and_watching(box):
    tv, phone = box.guest(), box.guest()
    assert phone.send(do="sit", colour="red", name="Ana") is None
    return tv, phone


@pytest.mark.parametrize("method", ["HEAD", "GET"])
def test_previews_of_the_link_take_nobodys_place(host, method):
    box = host()
    tv, phone = seated_and_watching(box)
    for _ in range(MOST_DEVICES - 2):
        box.stranger().get(f"/{box.address.key}", method)
    guests = box.guest(), box.guest()
    assert all(browser.catch_up().me["in"] for browser in (tv, phone, *guests))
    assert len(box.run(lambda simulator: simulator.saved.access.devices)) == 4


def test_an_open_page_keeps_its_place_however_many_guests_come_and_go(host):
    box = host()
    tv, phone = seated_and_watching(box)
    for _ in range(MOST_DEVICES + 2):
        box.guest().close()
    assert tv.catch_up().me["in"] and phone.catch_up().me["in"]
    assert len(box.run(lambda simulator: simulator.saved.access.devices)) == MOST_DEVICES


def test_an_open_page_keeps_its_place_when_the_list_is_full_and_the_box_lets_one_more_in(host):
    box = host()
    tv = box.guest()
    for number in range(MOST_DEVICES - 1):
        box.run(lambda simulator, gone=f"gone {number}": simulator.run(Grant(gone)))
    last = box.stranger().open()
    assert last.send(do="ask", **{"for": "in"}) is None
    box.grant()
    last.until(lambda: last.me["in"])
    assert tv.catch_up().me["in"]


@pytest.mark.parametrize(
    "other",
    ['prefs={"theme":"dark","zoom":1}', 'prefs={"a": [1, 2]}', 'half="open', "a b=c", "nameless"],
)
def test_another_programs_cookie_for_the_same_host_does_no_harm(host, other):
    phone = host().guest()
    own = phone.cookie
    for cookies in (f"{other}; {own}", f"{own}; {other}"):
        phone.cookie = cookies
        assert phone.open().me["in"]


@pytest.mark.long
def test_the_oldest_of_five_tabs_says_that_it_was_replaced_and_stays_out(gather):
    party = gather()
    oldest = party.scan()
    oldest.page.clock.install()
    oldest.reload()
    oldest.shows(".names")
    sockets, others = [], [oldest.page.context.new_page() for _ in range(PAGES_PER_DEVICE)]
    oldest.page.on("websocket", sockets.append)
    for page in others:
        page.goto(oldest.page.url)
        page.wait_for_selector(".names")
    assert oldest.says("A newer tab has replaced this one.")
    party.look("replaced", oldest, "#lost")
    oldest.page.clock.run_for(5000)
    oldest.run("dispatchEvent(new Event('online'))")
    assert sockets == []
    oldest.reload()
    oldest.shows(".names")
    others[0].wait_for_selector("text=A newer tab has replaced this one.")


@pytest.mark.long
@pytest.mark.parametrize("file", ["words.js", "phone.css"])
def test_a_page_that_lost_a_file_on_the_way_loads_itself_again(gather, file):
    tab = gather().scan()
    tab.page.route(f"**/{file}", lambda route: route.abort(), times=1)
    with tab.page.expect_response(f"**/{file}"):
        tab.reload()
    assert tab.shows(".names") and len(tab.errors) == 1
    tab.errors.clear()


@pytest.mark.long
def test_a_picture_that_was_lost_on_the_way_comes_with_the_next_change(gather):
    party = gather("paternoster", 2, "roll 3")
    ana = party.take_over(1)
    ana.page.route("**/passenger-3.svg", lambda route: route.abort("connectionreset"))
    ana.reload()
    ana.shows("[src*=passenger-3]")
    loads = "document.querySelector('[src*=passenger-3]').decode().then(() => true, () => false)"
    assert not ana.run(loads)
    ana.page.unroute_all(behavior="wait")
    party.box.do("seal 2 1")
    eventually(lambda: ana.run(loads))


@pytest.mark.long
@pytest.mark.parametrize("script", ["syntax that it lacks", "functionThatItLacks()"])
def test_a_browser_that_is_too_old_gets_a_plain_sentence(gather, script):
    party = gather()
    tab = party.device("/")
    tab.page.route(
        "**/words.js",
        lambda route: route.fulfill(
            response=(real := route.fetch()), body=f"{real.text()};{script}"
        ),
    )
    for path in ("", "tv", "owner"):
        tab.visit(f"http://{party.box.address.host}:{party.box.port}/{path}")
        assert tab.says("a browser no older than Chrome 68 or iOS 12")
        party.look(f"too old {path}", tab, "#needs")
    tab.errors.clear()  # its complaint about the script


@pytest.mark.long
@in_all
def test_a_die_has_its_pips_and_a_page_that_runs_says_nothing_of_browsers(gather):
    party = gather("paternoster", 2, "roll 5")
    party.switch_tv_on()
    party.look("die", party.tv, ".die")
    drawn = """[...document.querySelector(".die").children].filter((spot) => {
      const isFilled = getComputedStyle(spot).backgroundColor !== "rgba(0, 0, 0, 0)";
      return isFilled && spot.offsetWidth > 4 && spot.offsetHeight > 4;
    }).length"""
    assert party.tv.run(drawn) == 5
    assert "Chrome 68" not in party.tv.text
