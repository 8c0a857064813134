// A colour or a player, as a small label.

import { make } from "/common/dom.js";

/** A colour with its shape, and a word or a name. */
export function chip(colour, text) {
  return make("span.chip", { data: { colour } }, make("i.shape"), make("bdi", {}, text));
}

/** A figure with a button's number has neither a colour nor a shape, so it is no disc. */
export function seatChip({ colour, figure, name }) {
  const element = figure
    ? make("span.chip.figure", {}, make("i.shape"), make("b", {}, figure), make("bdi", {}, name))
    : chip(colour, name);
  element.classList.add("player");
  return element;
}
