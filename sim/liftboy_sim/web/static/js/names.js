// What the box calls colours, pieces and players.

import { state } from "/common/connection.js";
import { _, n_, translate } from "/common/words.js";

/** One of the sentences in words.py, with its other fields still open. */
export function byName(name, n) {
  const [singular, plural] = state.lexicon.words[name];
  return plural ? n_(singular, plural, n) : translate(singular);
}

export const levelName = (level) => ({ easy: _("⚙︎ easy"), medium: _("⚙︎ medium"), hard: _("⚙︎ hard") })[level];
export const colourName = (colour) => state.lexicon.colours[colour];
