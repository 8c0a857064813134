// Draws what the server sends as parts: a game's mat, its sentences and the faces of its pieces.

import { send, state } from "/common/connection.js";
import { make, setData } from "/common/dom.js";
import { boxText } from "/common/words.js";
import { chip, seatChip } from "./chips.js";
import { colourName } from "./names.js";
import { drawZone } from "./zones.js";

/** @typedef {Sim.PartJson["inside"][number]} Content */

/** What each element was made for. @type {WeakMap<Node, string>} */
const madeFor = new WeakMap();

/** @param {Sim.PartJson} part */
const keyOf = (part) => `${part.look} ${part.data.spot} ${part.data.seat}`;

/** @param {Sim.PartJson} part */
export function drawPart(part) {
  const element = make(part.look);
  madeFor.set(element, keyOf(part));
  if (part.data.spot) element.role = "group";
  refresh(element, part);
  return element;
}

/** @param {Content} content @returns {Node} */
export function draw(content) {
  if (typeof content === "string") return new Text(boxText(content));
  if ("seat" in content)
    return state.table ? seatChip(state.table.seats[content.seat - 1]) : new Text();
  if ("colour" in content) return chip(content.colour, colourName(content.colour));
  return "zone" in content ? drawZone(content.zone) : drawPart(content);
}

/** @param {HTMLElement} element @param {Sim.PartJson} part */
function refresh(element, { inside, flags, data, style, label, choice }) {
  for (const [name, on] of Object.entries(flags)) element.classList.toggle(name, on);
  for (const [name, value] of Object.entries(data)) setData(element, name, value);
  for (const [name, value] of Object.entries(style)) {
    element.style.setProperty(name, String(value ?? ""));
  }
  element.ariaLabel = label;
  if (data.live) element.ariaLive = "polite";
  if (data.comeback) {
    element.onclick = () => send({ do: "plays", seat: data.comeback, on: true });
  } else if (element instanceof HTMLButtonElement) {
    element.disabled = !choice;
    element.onclick = () => send({ do: "choose", choice });
  }
  if (!data.spot) showParts(element, inside); // a spot holds pieces, which pieces.js looks after
}

/**
 * Keeps each element that is still wanted, which spares the focus and the pieces that lie in it.
 * @param {Element} parent @param {Content[]} contents
 */
export function showParts(parent, contents) {
  contents.forEach((content, index) => {
    const old = parent.childNodes[index];
    const isPart = typeof content !== "string" && "look" in content;
    if (isPart && old instanceof HTMLElement && madeFor.get(old) === keyOf(content)) {
      refresh(old, content);
      return;
    }
    const fresh = draw(content);
    if (!old) parent.append(fresh);
    else if (isPart || !old.isEqualNode(fresh)) old.replaceWith(fresh);
  });
  while (parent.childNodes.length > contents.length) parent.lastChild?.remove();
}
