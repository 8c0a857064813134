// The phone's page: the door, the lobby, and then one seat's remote.

import { connect, state } from "/common/connection.js";
import { byId, make, update } from "/common/dom.js";
import { ignoreDoubleTaps } from "/common/double-tap.js";
import { _ } from "/common/words.js";
import { door, waiting } from "./door.js";
import { showLanguages } from "./language.js";
import { showNotices } from "./notices.js";
import { game } from "./phone/game.js";
import { useName } from "./phone/joining.js";
import { lobby } from "./phone/lobby.js";
import { local, onLocalChange } from "./phone/local.js";
import { follow } from "./phone/offers.js";
import { closeIdleMenu, menu, menuButton, question } from "./phone/proposals.js";
import { count } from "./picture.js";
import { seatChip } from "./seats.js";
import { showTip } from "./tip.js";

function screen() {
  const { me, table, play } = state;
  if (!table) {
    const watch = make("a.link", { href: "/tv" }, _("Just show the scoreboard"));
    return [door("in"), !me.asking && watch];
  }
  if (me.asking && me.asking.for === "seat" && !me.seat) return [waiting()];
  if (table.lobby) return lobby(table.lobby);
  if (state.question) return question(state.question);
  if (local.menu) return menu();
  return play ? game(play) : [];
}

/** For the header. */
function ownSeat() {
  const { me, table, play } = state;
  if (!table || !me.seat) return [];
  const counts = play && !table.lobby ? play.seats[me.seat - 1].badge.counts : [];
  return [seatChip(me.seat), ...counts.map(count), menuButton()];
}

function draw() {
  update(byId("main"), screen());
  update(byId("own"), ownSeat());
  document.body.classList.toggle("seated", Boolean(state.me.seat));
  showLanguages();
  showNotices();
  showTip();
}

ignoreDoubleTaps();
onLocalChange(draw);
connect((changes) => {
  follow(changes);
  closeIdleMenu();
  if (changes.name) useName(changes.name);
  draw();
});
