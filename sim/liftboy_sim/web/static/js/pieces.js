// Keeps an element for each piece, on its spot and showing its side.

import { state } from "/common/connection.js";
import { byId, make, redraw, setData } from "/common/dom.js";
import { _ } from "/common/words.js";
import { spotElement } from "./mat.js";
import { arc, flip, isAnimated, slide, tumble, walk, whereIs } from "./motion.js";
import { drawPart } from "./parts.js";

/**
 * A piece as it was last drawn. Its element stays put, and its body moves.
 * @typedef {{element: HTMLElement, body: HTMLElement, secret: HTMLElement}} Drawn
 * @typedef {Drawn & {piece: Sim.PieceJson}} Shown
 */

/** By id. @type {Map<string, Shown>} */
const shown = new Map();

/** The piece that this is a part of. @param {EventTarget | null} target */
export const shownAt = (target) =>
  [...shown.values()].find(({ element }) => target instanceof Node && element.contains(target));

/** @param {string | null} id */
export const shownAs = (id) => shown.get(id ?? "");

/** @param {Sim.PieceJson} piece */
export const isUsable = (piece) => Boolean(state.bench.chores ? piece.use : !piece.fixed);

export function forgetPieces() {
  for (const { element } of shown.values()) element.remove();
  shown.clear();
}

/** @param {Sim.PieceJson} piece */
function describe({ title, faceName, spot, tool }) {
  const name = [title, spotElement(spot).dataset.where].filter(Boolean).join(", ");
  const side = tool === "move" ? "" : faceName || _("face down");
  return [name, side].filter(Boolean).join(": ");
}

/** @param {Sim.PieceJson} piece @returns {Drawn} */
function create(piece) {
  const secret = make("span.secret");
  const body = make("span.body", {}, drawPart(piece.side), secret);
  const element = make(`button.piece.${piece.kind}`, { data: { piece: piece.id } }, body);
  return { element, body, secret };
}

/**
 * Among several people, a hand folds and opens with no motion, which would trace the laid card.
 * @param {Sim.PieceJson} piece @param {Sim.PieceJson} before
 */
function isDiscreet(piece, before) {
  const turnsOnTheSpot = before.spot === piece.spot && piece.spot.startsWith("laid");
  return piece.discreet && before.face !== piece.face && !turnsOnTheSpot;
}

/** @param {Shown} now @param {Sim.PieceJson} [before] */
function updatePiece({ element, body, secret, piece }, before) {
  const oldFace = secret.previousElementSibling;
  if (oldFace && before && before.face !== piece.face) {
    const newFace = drawPart(piece.side);
    oldFace.after(newFace);
    const discreet = isDiscreet(piece, before);
    if (discreet) body.getAnimations().forEach((animation) => animation.cancel());
    if (isAnimated() && !discreet && piece.motion !== "tumble") flip(oldFace, newFace);
    else oldFace.remove();
  }
  const hidden = byId("x-ray").checked && state.secrets?.[piece.id];
  redraw(secret, hidden, () => [hidden && drawPart(hidden.side)]);
  const usable = isUsable(piece);
  element.classList.toggle("usable", usable);
  element.classList.toggle("inviting", piece.use === "play");
  element.style.order = typeof piece.face === "number" ? String(piece.face) : "";
  element.tabIndex = usable ? 0 : -1;
  element.ariaDisabled = String(!usable);
  element.ariaLabel = describe(piece);
  setData(element, "use", piece.use);
}

/** @param {Shown[]} all */
function place(all) {
  /** @param {Sim.PieceJson} piece */
  const homeOf = (piece) => (piece.carried ? byId("reader") : spotElement(piece.spot));
  // Those that leave go first, so that those that stay are not moved and keep the focus.
  for (const { element, piece } of all) {
    if (element.parentElement !== homeOf(piece)) element.remove();
  }
  const counts = new Map();
  for (const { element, piece } of all) {
    const home = homeOf(piece);
    const count = counts.get(home) ?? 0;
    if (home.children[count] !== element) home.insertBefore(element, home.children[count] ?? null);
    counts.set(home, count + 1);
  }
}

/** @typedef {import("./motion.js").Point} Point */
/** @typedef {{piece: Sim.PieceJson, laidOut: Point, seen: Point}} Earlier */

/** @param {Shown} now @param {Earlier} earlier @param {string[] | null} route after a new throw */
function animate({ element, body, piece }, { piece: before, laidOut, seen }, route) {
  if (element.classList.contains("dragged") || isDiscreet(piece, before)) return;
  if (piece.motion === "tumble" && (route || piece.face !== before.face)) return tumble(body);
  const to = whereIs(element);
  if (Math.hypot(laidOut.x - to.x, laidOut.y - to.y) < 1) return;
  const stays = before.spot === piece.spot;
  const swapped = !stays && [before, piece].every(({ spot }) => spot.startsWith("place"));
  if (piece.motion === "walk" && route && state.bench.chores) walk(body, seen, to, route);
  else if (swapped && piece.motion === "arc") arc(body, seen, to, piece.face ? 500 : 1500);
  else slide(body, seen, to, swapped ? 700 : undefined);
}

let lastThrow = 0;

/**
 * `arrange` makes any other change to the mat, which may shift the pieces too.
 * @param {Sim.TableJson} table @param {() => void} arrange
 */
export function showPieces(table, arrange) {
  const focused = shownAt(document.activeElement)?.element;
  /** @type {Map<string, Earlier>} */
  const earlier = new Map();
  for (const [id, { element, body, piece }] of shown) {
    if (isAnimated()) earlier.set(id, { piece, laidOut: whereIs(element), seen: whereIs(body) });
    if (table.pieces.some((other) => other.id === id)) continue;
    element.remove();
    shown.delete(id);
  }
  arrange();
  const all = table.pieces.map((piece) => {
    const before = shown.get(piece.id);
    const now = { ...(before ?? create(piece)), piece };
    shown.set(piece.id, now);
    updatePiece(now, before?.piece);
    return now;
  });
  place(all);
  if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
  const route = table.throw > lastThrow ? table.route : null; // an undo throws nothing
  for (const now of all) {
    const before = earlier.get(now.piece.id);
    if (before) animate(now, before, route);
  }
  lastThrow = table.throw;
}
