// Turns clicks and drags on the pieces into commands. A move is two clicks, or one drag.

import { send, state } from "/common/connection.js";
import { byId } from "/common/dom.js";
import { spotElement } from "./mat.js";
import { isAnimated, slide, whereIs } from "./motion.js";
import { elementOf, isUsable, pieceOf } from "./pieces.js";

const DRAG_PIXELS = 7;

let picked = null; // the id of the piece that waits for its spot
let drag = null;
let dropped = false; // the browser ends a drag with a click, which must be ignored

function offerSpots(piece, alsoReader) {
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

function pick(piece) {
  elementOf(picked)?.classList.remove("picked");
  elementOf(picked)?.removeAttribute("aria-pressed");
  picked = piece?.id ?? null;
  elementOf(picked)?.classList.add("picked");
  elementOf(picked)?.setAttribute("aria-pressed", "true");
  offerSpots(piece, false);
}

function click({ target }) {
  if (dropped) return;
  const [piece, spot] = [pieceOf(target), target.closest(".target")];
  if (picked) {
    if (spot) send({ do: "move", piece: picked, to: spot.dataset.spot });
    pick(null);
  } else if (piece && isUsable(piece)) {
    const tool = piece.tool ?? byId("tools").querySelector(":checked").value;
    const doing = state.bench.chores ? piece.use : tool;
    if (doing === "swap" || doing === "move") pick(piece);
    else send({ do: doing === "tap" ? "tap" : "click", piece: piece.id });
  }
}

function grab(event) {
  const piece = pieceOf(event.target);
  dropped = false;
  if (event.button !== 0 || !piece || piece.fixed || !(piece.tagged || piece.spots.length)) return;
  drag = { id: piece.id, x: event.pageX, y: event.pageY, begun: false };
}

function carry(event) {
  const element = elementOf(drag?.id);
  if (!element) return;
  const [x, y] = [event.pageX - drag.x, event.pageY - drag.y];
  if (!drag.begun && Math.hypot(x, y) < DRAG_PIXELS) return;
  if (!drag.begun) {
    drag.begun = true;
    pick(null);
    offerSpots(pieceOf(element), true);
    element.classList.add("dragged");
  }
  element.firstChild.style.transform = `translate(${x}px, ${y}px)`;
}

function drop(event) {
  const { id, begun } = drag ?? {};
  const element = elementOf(id);
  drag = null;
  if (!begun || !element) return;
  const [body, from] = [element.firstChild, whereIs(element.firstChild)];
  body.style.transform = "";
  element.classList.remove("dragged");
  const under =
    event.type === "pointerup" ? document.elementsFromPoint(event.clientX, event.clientY) : [];
  const target = under.find((other) => other.classList.contains("target"));
  if (target === byId("reader")) send({ do: "tap", piece: id });
  else if (target) send({ do: "move", piece: id, to: target.dataset.spot });
  offerSpots(null);
  // It stays where it was let go for a moment, so that the table's answer carries on from there.
  if (isAnimated()) slide(body, from, whereIs(element), undefined, target ? 500 : 0);
  // A click that wobbled on its own piece is still a click.
  dropped = !under.includes(element);
  setTimeout(() => (dropped = false));
}

/** Lets go of a picked piece that can no longer be moved. */
export function dropStalePick() {
  const piece = pieceOf(elementOf(picked));
  if (picked && !(piece && (!state.bench.chores || piece.use === "swap"))) pick(null);
}

export function wirePieceInput() {
  const gameTable = byId("game-table");
  gameTable.addEventListener("click", click);
  gameTable.addEventListener("pointerdown", grab);
  gameTable.addEventListener("keydown", (event) => {
    if (event.key === "Escape") pick(null);
    if (["Enter", " "].includes(event.key) && event.target.matches(".target")) {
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
