"""The owner's routes, called as the page calls them."""

import json

from liftboy.engine.setup import Level
from liftboy_sim.simulator import Start
from tests.stats.evenings import store_game


def family(folder, **start):
    """Game 1 and 2 are over, and 3 is not. Anna and Ana never met."""
    store_game(folder, "paternoster", "Ana", "Ben")
    store_game(folder, "paternoster", "Anna", Level.EASY, seed=2)
    store_game(folder, "paternoster", "Ana", "Ben", seed=3, stop=4)
    return Start(data=folder, **start)


class Desk:
    def __init__(self, box):
        self.box, self.browser = box, box.owner()

    def send(self, path, body=None, **fields):
        body = json.dumps(fields) if body is None else body
        return self.browser.get(f"/owner/{path}", "POST", body)

    def file(self, path):
        return _answer(self.browser.get(f"/owner/{path}"), 200)

    def get(self, path):
        return json.loads(self.file(path))

    def post(self, path, body=None, **fields):
        return json.loads(_answer(self.send(path, body, **fields), 200))

    def refused(self, path, body=None, **fields):
        return json.loads(_answer(self.send(path, body, **fields), 422))["why"]

    def withheld(self, path):
        return json.loads(_answer(self.browser.get(f"/owner/{path}"), 422))["why"]

    def backup(self):
        return _answer(self.send("backups/take"), 200)

    def restore(self, data):
        self.post("restore/confirm", ticket=self.post("restore/upload", data)["ticket"])

    @property
    def players(self):
        return {player["name"]: player["games"] for player in self.get("players")["players"]}

    @property
    def saved(self):
        return self.box.run(lambda simulator: simulator.runtime.box.saved)


def _answer(response, status):
    assert response.status == status, response.body
    return response.body
