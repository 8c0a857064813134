// Turns clicks and drags on the pieces into commands. A move is two clicks, or one drag.

import { send, state } from "/common/connection.js";
import { byId } from "/common/dom.js";
import { spotElement } from "./mat.js";
import { isAnimated, slide, whereIs } from "./motion.js";
import { isUsable, shownAs, shownAt } from "./pieces.js";

const DRAG_PIXELS = 7;

/** The id of the piece that waits for its spot. @type {string | null} */
let picked = null;
/** @type {{id: string, x: number, y: number, begun: boolean} | null} */
let drag = null;
let dropped = false; // the browser ends a drag with a click, which must be ignored

/** @param {Sim.PieceJson | null} piece */
function offerSpots(piece, alsoReader = false) {
  for (const element of document.querySelectorAll(".target")) {
    element.classList.remove("target");
    element.removeAttribute("tabindex");
    element.role = "group";
  }
  if (!piece) return;
  const spots = piece.spots.filter((spot) => spot !== piece.spot).map(spotElement);
  for (const element of alsoReader && piece.tagged ? [...spots, byId("reader")] : spots) {
    element.classList.add("target");
    if (!state.bench.chores) Object.assign(element, { tabIndex: 0, role: "button" });
  }
}

/** @param {Sim.PieceJson | null} piece */
function pick(piece) {
  const [old, fresh] = [shownAs(picked)?.element, shownAs(piece && piece.id)?.element];
  old?.classList.remove("picked");
  old?.removeAttribute("aria-pressed");
  fresh?.classList.add("picked");
  fresh?.setAttribute("aria-pressed", "true");
  picked = piece && piece.id;
  offerSpots(piece);
}

/** The spot on offer that this is a part of. @param {EventTarget | null} target */
const spotAt = (target) => (target instanceof Element ? target.closest(".target") : null);

/** @param {Event} event */
function click({ target }) {
  if (dropped) return;
  const [piece, spot] = [shownAt(target)?.piece, spotAt(target)];
  if (picked) {
    if (spot) send({ do: "move", piece: picked, to: spot.getAttribute("data-spot") });
    pick(null);
  } else if (piece && isUsable(piece)) {
    const tool = piece.tool ?? byId("tools").querySelector(":checked").getAttribute("value");
    const doing = state.bench.chores ? piece.use : tool;
    if (doing === "swap" || doing === "move") pick(piece);
    else send({ do: doing === "tap" ? "tap" : "click", piece: piece.id });
  }
}

/** @param {PointerEvent} event */
function grab(event) {
  const piece = shownAt(event.target)?.piece;
  dropped = false;
  if (event.button !== 0 || !piece || piece.fixed || !(piece.tagged || piece.spots.length)) return;
  drag = { id: piece.id, x: event.pageX, y: event.pageY, begun: false };
}

/** @param {PointerEvent} event */
function carry(event) {
  const held = drag && shownAs(drag.id);
  if (!drag || !held) return;
  const [x, y] = [event.pageX - drag.x, event.pageY - drag.y];
  if (!drag.begun && Math.hypot(x, y) < DRAG_PIXELS) return;
  if (!drag.begun) {
    drag.begun = true;
    pick(null);
    offerSpots(held.piece, true);
    held.element.classList.add("dragged");
  }
  held.body.style.transform = `translate(${x}px, ${y}px)`;
}

/** @param {PointerEvent} event */
function drop(event) {
  const held = drag?.begun && shownAs(drag.id);
  drag = null;
  if (!held) return;
  const { element, body, piece } = held;
  const from = whereIs(body);
  body.style.transform = "";
  element.classList.remove("dragged");
  const under =
    event.type === "pointerup" ? document.elementsFromPoint(event.clientX, event.clientY) : [];
  const target = under.find((other) => other.classList.contains("target"));
  if (target === byId("reader")) send({ do: "tap", piece: piece.id });
  else if (target) send({ do: "move", piece: piece.id, to: target.getAttribute("data-spot") });
  offerSpots(null);
  // It stays where it was let go for a moment, so that the table's answer carries on from there.
  if (isAnimated()) slide(body, from, whereIs(element), undefined, target ? 500 : 0);
  // A click that wobbled on its own piece is still a click.
  dropped = !under.includes(element);
  setTimeout(() => (dropped = false));
}

/** Lets go of a picked piece that can no longer be moved. */
export function dropStalePick() {
  const piece = shownAs(picked)?.piece;
  if (picked && !(piece && (!state.bench.chores || piece.use === "swap"))) pick(null);
}

export function wirePieceInput() {
  const gameTable = byId("game-table");
  gameTable.addEventListener("click", click);
  gameTable.addEventListener("pointerdown", grab);
  gameTable.addEventListener("keydown", (event) => {
    if (event.key === "Escape") pick(null);
    if (["Enter", " "].includes(event.key) && spotAt(event.target) === event.target) {
      event.preventDefault();
      event.stopPropagation();
      click(event);
    }
  });
  addEventListener("pointermove", carry);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
  byId("tools").onchange = () => pick(null);
}
