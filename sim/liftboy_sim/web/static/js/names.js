// What the box calls colours, pieces and players.

import { state } from "/common/connection.js";
import { _ } from "/common/words.js";

export const levelName = (level) =>
  ({ easy: _("⚙︎ easy"), medium: _("⚙︎ medium"), hard: _("⚙︎ hard") })[level];
export const colourName = (colour) => state.lexicon.colours[colour];
