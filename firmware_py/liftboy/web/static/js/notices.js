// What the box's own screen announces for a moment, and what it warns of for as long as it lasts.

import { state } from "/common/connection.js";
import { byId, make, update } from "/common/dom.js";
import { sentence } from "./seats.js";

export function showNotices() {
  update(
    byId("notices"),
    state.notices.map(({ words, warns }) => make("p", { data: { warns } }, ...sentence(words))),
  );
}
