// The TV's larger half: what is happening.

import { make } from "/common/dom.js";
import { note, timer, zone } from "../picture.js";
import { sentence } from "../seats.js";

const SMALLEST = 0.45;
const STEP = 0.05;
const TALLEST_NAME = 1.5; // in its full size; two lines fit at 0.6 of that

/** @param {string} headline @param {Child[]} children */
export function stage(headline, ...children) {
  const scene = make("div.scene", { data: { fit: "" } }, ...children);
  const title = make("h2", {}, ...sentence(headline));
  return make("section.stage", {}, title, make("div.room", {}, scene));
}

/** A ring stands at the left, and all else beside it. @param {Box.Picture} picture @param {string} [moment] */
export function pictured(picture, moment) {
  const rings = picture.zones.filter(({ kind }) => kind === "ring");
  const others = picture.zones.filter(({ kind }) => kind !== "ring");
  const notes = picture.notes.map((one) => note(one, moment));
  const column = [...others.map((one) => zone(one)), timer(picture), ...notes].filter(Boolean);
  if (!rings.length && !column.length) {
    return make("section.stage.bare", {}, make("h2", {}, ...sentence(picture.headline)));
  }
  const data = { crowded: others.length > 1 };
  return stage(
    picture.headline,
    ...rings.map((one) => zone(one)),
    column.length > 0 && make("div.column", { data }, ...column),
  );
}

/** Nothing scrolls on a TV, so a full table or a long name is drawn smaller. Call it after drawing. */
export function shrinkToFit() {
  for (const element of document.querySelectorAll(
    "[data-fit], .who bdi, .who small, .podium bdi",
  )) {
    const { style, parentElement: room } = /** @type {HTMLElement} */ (element);
    let scale = 1;
    style.setProperty("--fit", "1");
    while (room && scale > SMALLEST && sticksOut(element, room, scale)) {
      scale -= STEP;
      style.setProperty("--fit", String(scale));
    }
  }
}

/** @param {Element} element @param {Element} room @param {number} scale */
function sticksOut(element, room, scale) {
  if (element.hasAttribute("data-fit")) {
    return element.clientWidth > room.clientWidth || element.clientHeight > room.clientHeight;
  }
  const fullSize = parseFloat(getComputedStyle(element).fontSize) / scale;
  return element.clientHeight > TALLEST_NAME * fullSize;
}
