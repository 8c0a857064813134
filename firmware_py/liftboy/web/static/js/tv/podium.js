// The end of a game on the TV.

import { make } from "/common/dom.js";
import { icon } from "../icons.js";
import { COLOURS, badge, nameOf, points, ranking, upTo, whoAt, winners } from "../pieces.js";

export function podium(view) {
  const order = ranking(view);
  // One winner stands between the second and the third.
  if (view.winners.length === 1 && order.length > 1) [order[0], order[1]] = [order[1], order[0]];
  const steps = [...new Set(view.places)].sort((one, other) => one - other);
  const block = (seat) => {
    const place = view.places[seat - 1];
    return make(
      "li",
      { data: { step: Math.min(steps.indexOf(place), 3) } },
      view.winners.includes(seat) && icon("crown"),
      badge(whoAt(seat)),
      make("bdi", {}, nameOf(whoAt(seat))),
      make("div.block", {}, make("b.rank", {}, place), points(view, seat)),
    );
  };
  const confetti = upTo(18).map((number) => make("i", { data: { colour: COLOURS[number % 6] } }));
  return make(
    "section.podium",
    {},
    make("div.confetti", {}, ...confetti),
    make("h2", {}, winners(view)),
    make("p", {}, view.verdict),
    make("ol", {}, ...order.map(block)),
  );
}
