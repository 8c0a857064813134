// The end of a game on the TV.

import { make } from "/common/dom.js";
import { points } from "../board.js";
import { icon } from "../icons.js";
import { badge, ranking, sentence, verdict, whoAt } from "../seats.js";

const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple"];

/** @param {Box.Play} play */
export function podium(play) {
  const order = ranking(play);
  // One winner stands between the second and the third.
  if (play.winners.length === 1 && order.length > 1) [order[0], order[1]] = [order[1], order[0]];
  const block = (/** @type {number} */ seat) => {
    const place = play.places[seat - 1];
    const rank = play.winners.length > 0 && make("b.rank", {}, place);
    return make(
      "li",
      { data: { place: rank ? place : null } },
      play.winners.includes(seat) && icon("crown"),
      badge(whoAt(seat)),
      make("bdi", {}, whoAt(seat).label),
      make("div.block", {}, rank, points(play.seats[seat - 1])),
    );
  };
  const confetti = [...COLOURS, ...COLOURS, ...COLOURS].map((colour) =>
    make("i", { data: { colour } }),
  );
  return make(
    "section.podium",
    {},
    play.winners.length > 0 && make("div.confetti", {}, ...confetti),
    make("h2", {}, verdict(play)),
    play.verdict && make("p", {}, ...sentence(play.verdict)),
    make("ol", {}, ...order.map(block)),
  );
}
