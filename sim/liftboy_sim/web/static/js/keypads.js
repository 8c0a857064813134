// USB number pads, with the labels that `liftboy print keypad` makes.

import { send, state } from "/common/connection.js";
import { byId, make, redraw, setData } from "/common/dom.js";
import { _, phrase } from "/common/words.js";
import { chip, seatChip } from "./chips.js";
import { uncoverPieces } from "./coach.js";
import { colourName } from "./names.js";
import { drawPart } from "./parts.js";

const KEYS = ["7", "8", "9", "-", "4", "5", "6", "+", "1", "2", "3", "enter", "0"];
const SIGNS = { "-": "−", enter: "↵" };

/**
 * Outside a game, the keys are labelled for the game that labels most of them.
 * @param {Sim.TableJson | null} table
 */
function legendsFor(table) {
  const { games } = state.lexicon;
  if (table) return games[table.game].legends;
  const all = Object.values(games).map((game) => game.legends);
  return all.sort((one, other) => other.length - one.length)[0] ?? [];
}

/** @param {number} keypad @param {string} key @param {Sim.LegendJson[]} legends */
function key(keypad, key, legends) {
  const onclick = () => send({ do: "key", keypad, key });
  const button = make("button", { onclick, data: { key } }, make("b", {}, SIGNS[key] ?? key));
  const legend = legends[Number(key) - 1];
  if (legend) {
    button.append(drawPart(legend.picture));
    button.ariaLabel = `${key} ${legend.name}`;
  } else if (key === "enter") button.ariaLabel = _("Enter");
  return button;
}

/** @typedef {State["remotes"]["keypads"][number]} Keypad */

/** @param {Keypad} pad @param {number[]} people @param {Sim.TableJson | null} table */
function about({ number, colour }, people, table) {
  const seats = table?.seats ?? [];
  /** @param {number} seat */
  const seatOf = (seat) => seats[seat - 1];
  const own = people.find((seat) => seatOf(seat).colour === colour);
  if (table && own) {
    const { keys } = state.lexicon.games[table.game];
    return [make("p", {}, seatChip(seatOf(own))), keys && make("p", {}, keys)];
  }
  if (people.length) {
    return people.map((seat) => {
      const onclick = () => send({ do: "pair", keypad: number, seat });
      const label = phrase(_("Pair with {seat}"), { seat: seatChip(seatOf(seat)) });
      return make("button.quiet", { onclick, data: { pair: seat } }, ...label);
    });
  }
  if (colour) {
    const joins = _("While the box asks who plays, any key takes this seat.");
    return [make("p", {}, chip(colour, colourName(colour))), make("p", {}, joins)];
  }
  const howToPair = _(
    "Start a game to pair it. Or, while the box asks who plays, press a key here and then your colour on the box.",
  );
  return [make("p", {}, howToPair)];
}

/** @param {Keypad} pad @param {number[]} people @param {Sim.TableJson | null} table */
function keypad(pad, people, table) {
  const title = _("Keypad {number}", { number: pad.number });
  const onclick = () => send({ do: "remove-keypad", keypad: pad.number });
  return make(
    "section.keypad",
    { ariaLabel: title, data: { keypad: pad.number } },
    make("div.pad", {}, ...KEYS.map((name) => key(pad.number, name, legendsFor(table)))),
    make("div.about", {}, make("h3", {}, title), ...about(pad, people, table)),
    make("button.put-away", { onclick, ariaLabel: _("Put it away"), title: _("Put it away") }, "×"),
  );
}

const narrow = matchMedia("(width < 860px)");

function layOutTheBox() {
  const hasKeypads = byId("keypads").childElementCount > 0 && !state.bench.boxOnly;
  setData(document.body, "flat", narrow.matches || hasKeypads ? "" : null);
}

export function wireKeypads() {
  narrow.onchange = layOutTheBox;
  byId("add-keypad").onclick = () => send({ do: "add-keypad" });
}

/** @param {State} state */
export function showKeypads({ remotes: { keypads, people, spareKeypad }, table }) {
  const names = table?.seats.map(({ colour, name }) => [colour, name]);
  const before = byId("keypads").childElementCount;
  byId("add-keypad").hidden = !spareKeypad;
  redraw(byId("keypads"), [keypads, people, names, table?.game], () =>
    keypads.map((pad) => keypad(pad, people, table)),
  );
  layOutTheBox();
  if (keypads.length > before && "ready" in document.body.dataset) {
    byId("keypads").lastElementChild?.scrollIntoView({ block: "nearest" });
    if (!narrow.matches) uncoverPieces(true);
  }
}
