// The guide's lesson in play, beside the game's own picture.

import { state } from "/common/connection.js";
import { byId, make, update } from "/common/dom.js";
import { zone } from "./picture.js";
import { sentence } from "./seats.js";

export function showTip() {
  const { lesson, table } = state;
  if (!lesson || !table || table.lobby) {
    update(byId("tip"), []);
    return;
  }
  const { headline, zones, notes } = lesson.picture;
  const small = zones.filter(({ kind }) => kind !== "ring"); // the game's picture has any ring
  const title = make("b", {}, ...sentence(headline));
  const words = make("p", {}, title, " ", ...sentence(notes[0].words));
  update(byId("tip"), [...small.map((one) => zone(one)), words]);
}
