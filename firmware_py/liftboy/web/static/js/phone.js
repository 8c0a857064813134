// The phone's page: the door, the lobby, and then one seat's remote.

import { connect, state } from "/common/connection.js";
import { byId, make, update } from "/common/dom.js";
import { _ } from "/common/words.js";
import { door, waiting } from "./door.js";
import { game, ownPoints } from "./phone/game.js";
import { lobby } from "./phone/lobby.js";
import { local, onLocalChange } from "./phone/local.js";
import { follow } from "./phone/remote.js";
import { seatChip } from "./pieces.js";

function screen() {
  const { me, table } = state;
  if (!me.in) return [door("in"), !me.asking && make("a.link", { href: "/tv" }, _("Just show the scoreboard"))];
  if (me.asking?.for === "seat" && !me.seat && !table.lobby) return [waiting()];
  return table.lobby ? lobby(table.lobby) : game(table.view);
}

function draw() {
  const { seat } = state.me;
  update(byId("main"), screen());
  update(byId("own"), seat ? [seatChip(seat), ...ownPoints()] : []);
}

onLocalChange(draw);
connect((changes) => {
  if (changes.refused) local.sealing = false;
  follow();
  draw();
});
