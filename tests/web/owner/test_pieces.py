"""*Our pieces*: the owner's routes, and what the other pages are then told."""

import json

import pytest

from liftboy.events import Colour
from liftboy.piece_names import USUAL_NAMES
from tests.web.owner.desk import Desk


def fields(group, names):
    faces = range(1, 10) if group == "passengers" else Colour
    return {"group": group} | {f"{group} {face}": names.get(face, "") for face in faces}


def typed(desk):
    pieces = [piece for group in desk.get("pieces")["groups"] for piece in group["pieces"]]
    return {piece["key"]: piece["typed"] for piece in pieces if piece["typed"]}


def test_names_are_tidied_and_come_back_with_a_backup(desk):
    desk.post("pieces/rename", **fields("passengers", {1: "  Tante  Zoe\u0308 ", 2: "Chef"}))
    desk.post("pieces/rename", **fields("discs", {"red": "Chef"}))
    desk.post("pieces/numbers-only", group="passengers", on=True)
    chosen, backup = desk.saved.settings.piece_names, desk.backup()
    names = {"passengers 1": "Tante Zoë", "passengers 2": "Chef", "discs red": "Chef"}
    assert typed(desk) == names
    desk.post("pieces/rename", **fields("passengers", {}))
    assert typed(desk) == {"discs red": "Chef"}
    desk.restore(backup)
    assert typed(desk) == names and desk.saved.settings.piece_names == chosen


def test_each_flaw_is_told_for_its_piece_and_nothing_is_saved(desk):
    cases = {
        "too long": ["Zimmermädchen", "i" * 15, "W" * 13],
        "cannot show": ["猫", "Opa 🆗", "♥ Opa", "a\0b", "\ud800", "<b>"],
        "one letter": ["5", "?!"],
        "has this name": ["opa", "Cat", "KATZE"],
    }
    for why, names in cases.items():
        for name in names:
            sent = fields("passengers", {1: "Opa", 2: name})
            flaws = desk.post("pieces/check", **sent)["flaws"]
            assert list(flaws) == ["passengers 2"] and why in flaws["passengers 2"], name
        assert why in desk.refused("pieces/rename", **sent)
    assert "list has changed" in desk.refused("pieces/rename", group="dice")
    assert desk.send("pieces/rename", group="discs").status == 400
    assert desk.send("pieces/numbers-only", group="discs", on=True).status == 400
    assert desk.saved.settings.piece_names == USUAL_NAMES


@pytest.mark.parametrize(("numbers", "label"), [(False, "Opa"), (True, "3")])
def test_a_phone_and_the_list_of_tags_follow_in_mid_game(host, numbers, label):
    box = host("paternoster", moves="roll 3")
    desk, phone = Desk(box), box.player(1)
    assert "passenger-3" in json.dumps(phone.remote)
    desk.post("pieces/rename", **fields("passengers", {3: "Opa"}))
    desk.post("pieces/numbers-only", group="passengers", on=numbers)
    card = phone.catch_up().remote["offers"][2]
    assert (card["label"], card["picture"]["label"], card["picture"]["art"]) == (label, label, "")
    assert ("passenger-2" in json.dumps(phone.remote)) != numbers
    assert phone.send(do="offer", offer=card["id"], moment=phone.view["moment"]) is None
    box.do("seal 2 1; seal 3 1; wait 3; tap lift 3")
    told = json.dumps(phone.catch_up().state)
    assert "Queen" not in told and "passenger-3" not in told
    assert phone.state["picture"]["zones"][1]["tokens"][0]["label"] == label
    assert ("Opa" in json.dumps(desk.get("tags"))) != numbers
    assert b"Opa" not in desk.file("tags/export")
