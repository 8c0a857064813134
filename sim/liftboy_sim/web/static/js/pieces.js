// Keeps an element for each piece, on its spot and showing its side.

import { state } from "/common/connection.js";
import { byId, make, redraw, setData } from "/common/dom.js";
import { _ } from "/common/words.js";
import { spotElement } from "./mat.js";
import { arc, flip, isAnimated, slide, tumble, walk, whereIs } from "./motion.js";
import { drawPart } from "./parts.js";

const shown = new Map(); // by id: the element, and the piece as it was last drawn

export const pieceOf = (element) =>
  shown.get(element?.closest("[data-piece]")?.dataset.piece)?.piece;
export const elementOf = (id) => shown.get(id)?.element;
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

function create(piece) {
  const body = make("span.body", {}, drawPart(piece.side), make("span.secret"));
  return make(`button.piece.${piece.kind}`, { data: { piece: piece.id } }, body);
}

/** Among several people, a hand folds and opens with no motion, which would trace the laid card. */
function isDiscreet(piece, before) {
  const turnsOnTheSpot = before.spot === piece.spot && piece.spot.startsWith("laid");
  return piece.discreet && before.face !== piece.face && !turnsOnTheSpot;
}

function updatePiece(element, piece, before) {
  const body = element.firstChild;
  if (before && before.face !== piece.face) {
    const [oldFace, newFace] = [body.lastChild.previousSibling, drawPart(piece.side)];
    oldFace.after(newFace);
    const discreet = isDiscreet(piece, before);
    if (discreet) body.getAnimations().forEach((animation) => animation.cancel());
    if (isAnimated() && !discreet && piece.motion !== "tumble") flip(oldFace, newFace);
    else oldFace.remove();
  }
  const secret = byId("x-ray").checked && state.secrets?.[piece.id];
  redraw(body.lastChild, secret, () => [secret && drawPart(secret.side)]);
  const usable = isUsable(piece);
  element.classList.toggle("usable", usable);
  element.classList.toggle("inviting", piece.use === "play");
  element.style.order = typeof piece.face === "number" ? piece.face : "";
  element.tabIndex = usable ? 0 : -1;
  element.ariaDisabled = String(!usable);
  element.ariaLabel = describe(piece);
  setData(element, "use", piece.use);
}

function place(pieces) {
  const counts = new Map();
  const homes = pieces.map((piece) => (piece.carried ? byId("reader") : spotElement(piece.spot)));
  // Those that leave go first, so that those that stay are not moved and keep the focus.
  pieces.forEach(
    ({ id }, index) => elementOf(id).parentElement === homes[index] || elementOf(id).remove(),
  );
  pieces.forEach(({ id }, index) => {
    const [home, count] = [homes[index], counts.get(homes[index]) ?? 0];
    if (home.children[count] !== elementOf(id))
      home.insertBefore(elementOf(id), home.children[count] ?? null);
    counts.set(home, count + 1);
  });
}

function animate(element, piece, { piece: before, laidOut, seen }, table) {
  const [body, to] = [element.firstChild, whereIs(element)];
  if (Math.hypot(laidOut.x - to.x, laidOut.y - to.y) < 1) return;
  const stays = before.spot === piece.spot;
  const swapped = !stays && [before, piece].every(({ spot }) => spot.startsWith("place"));
  if (piece.motion === "walk" && rolled(table) && state.bench.chores)
    walk(body, seen, to, table.route);
  else if (swapped && piece.motion === "arc") arc(body, seen, to, piece.face ? 500 : 1500);
  else slide(body, seen, to, swapped ? 700 : undefined);
}

let lastRoll = 0;
const rolled = (table) => table.throw > lastRoll; // not so after an undo

/** `arrange` makes any other change to the mat, which may shift the pieces too. */
export function showPieces(table, arrange) {
  const focused = document.activeElement;
  const earlier = new Map();
  for (const [id, { element, piece }] of shown) {
    const where = isAnimated() && { laidOut: whereIs(element), seen: whereIs(element.firstChild) };
    earlier.set(id, { piece, ...where });
    if (table.pieces.some((other) => other.id === id)) continue;
    element.remove();
    shown.delete(id);
  }
  arrange();
  for (const piece of table.pieces) {
    const element = elementOf(piece.id) ?? create(piece);
    shown.set(piece.id, { element, piece });
    updatePiece(element, piece, earlier.get(piece.id)?.piece);
  }
  place(table.pieces);
  if (focused !== document.activeElement && pieceOf(focused))
    focused.focus({ preventScroll: true });
  for (const piece of isAnimated() ? table.pieces : []) {
    const [element, before] = [elementOf(piece.id), earlier.get(piece.id)];
    if (!before || element.classList.contains("dragged")) continue;
    if (isDiscreet(piece, before.piece)) continue;
    animate(element, piece, before, table);
    const thrown = piece.motion === "tumble" && (rolled(table) || piece.face !== before.piece.face);
    if (thrown) tumble(element.firstChild);
  }
  lastRoll = table.throw;
}
