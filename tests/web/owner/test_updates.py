"""The page's side of an update. A stand-in answers for the Pi's root side."""

import pytest

from liftboy.update_report import Release, UpdateReport, UpdateState
from liftboy.web.owner import updates
from tests.web.hosted import eventually

RELEASE = Release("9.1")


class RootSide:
    available = True

    def __init__(self, state):
        self.state, self.files, self.confirmed = state, [], []

    def hand_over(self, file):
        self.files.append(file.read())
        return str(len(self.files))

    def verdict(self, ticket):
        return self.state and UpdateReport(ticket, self.state, RELEASE)

    def confirm(self, ticket):
        self.confirmed.append(ticket)

    def last_result(self):
        return UpdateReport("1", UpdateState.INSTALLED, RELEASE) if self.confirmed else None


def installed(box, state):
    root = RootSide(state)
    box.run(lambda simulator: setattr(simulator.runtime, "updates", root))
    return root


@pytest.mark.parametrize(("answer", "confirmed"), [("press ok", ["1"]), ("press back", [])])
def test_a_good_file_is_installed_only_once_it_is_confirmed_on_the_box(desk, answer, confirmed):
    root = installed(desk.box, UpdateState.READY)
    desk.post("update/upload", b"the file")
    code = desk.browser.catch_up().me["asking"]["code"]
    desk.box.choose("Phones and TV", "Update")
    assert code in desk.box.text and "Install 9.1?" in desk.box.text
    assert (root.files, root.confirmed) == ([b"the file"], [])
    desk.box.do(answer)
    assert root.confirmed == confirmed


@pytest.mark.parametrize(
    ("state", "why"),
    [
        (UpdateState.CUT, "cut short"),
        (UpdateState.UNSIGNED, "not signed"),
        (UpdateState.FOREIGN, "not signed"),
        (UpdateState.OLDER, "older"),
        (UpdateState.NOT_AN_UPDATE, "no update"),
        (None, "has not checked"),
    ],
)
def test_any_other_is_refused_in_words_and_the_box_is_not_asked(desk, monkeypatch, state, why):
    monkeypatch.setattr(updates, "CHECK_LOOKS", 1)
    installed(desk.box, state)
    assert why in desk.refused("update/upload", b"the file")
    assert desk.browser.catch_up().me["asking"] is None


def test_a_simulated_box_takes_none(desk):
    assert not desk.get("update")["available"]
    assert "takes no update" in desk.refused("update/upload", b"the file")


@pytest.mark.long
def test_the_page_shows_the_code_and_then_the_result_and_saves_a_report(gather, tmp_path):
    party = gather()
    root = installed(party.box, UpdateState.READY)
    tab = party.device("/owner#health")
    tab.touch(".door .big")
    tab.shows(".code")
    party.box.grant()
    with tab.page.expect_download() as download:
        tab.touch("#report")
    assert download.value.path().read_text().startswith("== liftboy ")
    party.look("update", tab, "input[type=file]")
    tab.page.set_input_files("input[type=file]", __file__)
    party.look("update waits", tab, ".card .code")
    party.box.grant()
    eventually(lambda: root.confirmed)
    assert tab.says("The update to 9.1 is installed.")
