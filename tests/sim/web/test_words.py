import json

import pytest

from liftboy.box.commands.pieces import RenamePieces
from liftboy.engine.installed import renamable_groups
from liftboy.engine.table.mat import SeatChip, bold, chips
from liftboy.events import Colour
from liftboy.games.blackout import words as blackout
from liftboy.games.blackout.names import DISC_NAMES
from liftboy.records import read_record
from liftboy.words import _, join
from liftboy_sim.simulator import Start
from liftboy_sim.web.page_state import page_state
from liftboy_sim.web.parts_json import Writer
from liftboy_sim.web.session import Session
from tests.sim.table.player import COMPUTER, PERSON, Player, text_of


def test_a_sentence_is_translated_with_its_players_and_colours_as_chips():
    red = bold(DISC_NAMES[Colour.RED])
    words = blackout._("{seat} is looking for {colour}…", seat=SeatChip(2), colour=red)
    sentence = [item for item in Writer("de").content(words) if item]
    assert sentence == [{"seat": 2}, " sucht ", {"colour": "red"}, "…"]


def test_the_felt_and_the_advice_follow_the_familys_names():
    def page(moves, group, typed):
        with Session(Start(read_record(moves))) as session:
            session.simulator.run(RenamePieces(renamable_groups()[group], typed))
            state = page_state(session, shows_secrets=True)
        return json.dumps([state["table"], state["advice"], state["secrets"]])

    lifts = page("game paternoster\nplayers Ana, Ben", "passengers", {"passengers 3": "Opa"})
    assert "Opa" in lifts and "Queen" not in lifts and "Pirate" in lifts
    assert '"passenger": 3, "named": "own"' in lifts and '"passenger": 2, "named": null' in lifts
    discs = page("game blackout\nplayers A, B, C\ncall red", "discs", {"discs red": "Black"})
    assert "Black" in discs and "Red" not in discs and '{"colour": "red"}' not in discs


def test_a_name_with_braces_stays_a_name():
    sentence = Writer("en").content(join(chips([1, 3]), bold(_("{name}!", name="{seat}"))))
    assert [item for item in sentence if "seat" in item] == [{"seat": 1}, {"seat": 3}]
    assert "".join(map(text_of, sentence)).strip() == "{seat}!"


def test_zero_is_singular_in_french_alone():
    none = blackout.n_("{count} disc", "{count} discs", 0, count=bold(0))
    said = ["".join(map(text_of, Writer(code).content(none))) for code in ("en", "fr", "de")]
    assert said == ["0 discs", "0 disque", "0 Scheiben"]


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        ("fr", ["Embrouilleur", "Chercheur", "ascenseur", "passager", "flèche"]),
        ("de", ["Verwirrer", "Sucher", "Aufzug", "Fahrgast", "Pfeil"]),
    ],
)
def test_the_games_terms_are_those_of_the_box(code, terms):
    with Session(Start(language=code)) as session:
        player = Player(session)
        player.start("paternoster", PERSON)
        sent = [player.view]
        player.start("blackout", PERSON, COMPUTER, COMPUTER)
        sent.append(player.view)
        player.choose()
        player.wait_for("seek")
        sent.append(player.view)
    assert [term for term in terms if term not in json.dumps(sent, ensure_ascii=False)] == []
