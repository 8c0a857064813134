// The seats of a game, with their points and what each has done.

import { make, named } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "./icons.js";
import { count, stamp } from "./picture.js";
import { seatChip, seatNumbers, sentence } from "./seats.js";

/** @param {Box.SeatNow} seat */
export const points = ({ badge }) => count(badge.counts[badge.counts.length - 1]);

/** A lock while the choice is secret, and the card itself once it is shown. @param {Box.SeatNow} seat */
export function mark({ sealed, badge: { card, good } }) {
  if (card)
    return make("span.laid", { data: { good } }, stamp(card), icon(good ? "right" : "wrong"));
  return sealed && named(make("span.locked", {}, icon("lock")), _("Sealed"));
}

/** @param {Box.Play} play */
export function board(play, order = seatNumbers()) {
  const row = (/** @type {number} */ number) => {
    const seat = play.seats[number - 1];
    const { acting, counts, note } = seat.badge;
    const remark = seat.away ? _("sits out") : !play.over && note;
    const small = remark && make("small", {}, ...sentence(remark));
    return make(
      "li",
      { data: { acting, away: seat.away } },
      make("div.who", { data: { remark: Boolean(remark) } }, seatChip(number), small),
      play.winners.includes(number) && icon("crown"),
      mark(seat),
      ...(play.over ? [points(seat)] : counts.map(count)),
    );
  };
  return make("ol.board", {}, ...order.map(row));
}
