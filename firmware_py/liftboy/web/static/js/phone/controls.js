// Controls that several of the phone's screens share.

import { send } from "/common/connection.js";
import { button, make } from "/common/dom.js";
import { seatChip } from "../seats.js";

/** @param {string} classes @param {Command} sent @param {Child[]} children */
export function command(classes, sent, ...children) {
  const element = button(classes, () => send(sent), ...children);
  element.dataset.command = sent.do;
  return element;
}

/** @param {string} classes @param {string} title @param {Child[]} children */
export const folded = (classes, title, ...children) =>
  make(`details${classes}`, {}, make("summary", {}, title), ...children);

/** Someone then grants it on the box. @param {number} seat @param {Child} [beside] */
export function askForSeat(seat, beside) {
  const element = command(".seat", { do: "ask", for: "seat", seat }, seatChip(seat), beside);
  element.dataset.seat = String(seat);
  return element;
}
