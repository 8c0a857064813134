// Draws players: their badges and names, in lists and inside the box's sentences.

import { state } from "/common/connection.js";
import { make, named } from "/common/dom.js";
import { _, boxText } from "/common/words.js";
import { icon } from "./icons.js";

// In a sentence from the box, one of these six characters stands for each seat.
const MENTION = /([\ufdd1-\ufdd6])/;
const BEFORE_FIRST_MENTION = 0xfdd0;

/** What the box shows to all. Call it only once this browser is let in. */
export const table = () => /** @type {Box.Table} */ (/** @type {unknown} */ (state.table));

/** @param {number} seat */
export const whoAt = (seat) => table().who[seat - 1];

export const seatNumbers = () => table().who.map((_who, index) => index + 1);

/** Where the colours belong to the pieces, a player is a figure with a number. @param {Box.Who} who */
export function badge({ colour, button }) {
  if (table().figures) return make("span.badge.figure", {}, make("b", {}, button));
  return make("span.badge", { data: { colour } }, make("i.shape"));
}

/** @param {Box.Who} who */
export function chip(who) {
  const computer = who.level && named(make("span", {}, icon("robot")), _("computer player"));
  return make("span.chip", {}, badge(who), make("bdi", {}, who.label), computer);
}

/** @param {number} seat */
export const seatChip = (seat) => chip(whoAt(seat));

/** @template T @param {string} words @param {(seat: number) => T} mention */
function withMentions(words, mention) {
  return boxText(String(words))
    .split(MENTION)
    .map((part, index) => (index % 2 ? mention(part.charCodeAt(0) - BEFORE_FIRST_MENTION) : part));
}

/** The box's words, with a chip for each seat that they name. @param {string} words */
export const sentence = (words) => withMentions(words, seatChip);

/** The same for a screen reader. @param {string} words */
export const spoken = (words) => withMentions(words, (seat) => whoAt(seat).label).join("");

/** @param {Box.Play} play */
export function verdict({ winners }) {
  if (winners.length === 1) return _("{name} wins!", { name: whoAt(winners[0]).label });
  return winners.length ? _("A shared win!") : _("Nobody wins!");
}

/** The seats, best first. @param {Box.Play} play */
export function ranking({ places }) {
  return seatNumbers().sort((one, other) => places[one - 1] - places[other - 1] || one - other);
}
