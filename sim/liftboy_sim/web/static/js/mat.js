// The felt, as the game describes it.

import { byId, redraw } from "/common/dom.js";
import { drawPart, showParts } from "./parts.js";

const gameTable = byId("game-table");

/** @param {string} name @returns {HTMLElement} */
export const spotElement = (name) => gameTable.querySelector(`[data-spot="${name}"]`);

/**
 * Starts afresh if the game or its seats changed. Returns true if so: the spots are then empty.
 * @param {Sim.TableJson} table
 */
export function layMat({ game, seats, felt }) {
  const players = seats.map(({ colour, name, level }) => [colour, name, level]);
  return redraw(gameTable, [game, players], () => [drawPart(felt)]);
}

/** @param {Sim.TableJson} table @param {Sim.Lexicon} lexicon */
export function showMat({ game, progress, felt }, lexicon) {
  byId("title").textContent = lexicon.games[game].title;
  byId("progress").textContent = progress;
  showParts(gameTable, [felt]);
}
