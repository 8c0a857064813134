// Paternoster on the TV: the ring, the die, the countdown and the opening doors.

import { make } from "/common/dom.js";
import { _, n_ } from "/common/words.js";
import { about, arrows, die, passenger, ring, seconds } from "../pieces.js";
import { stage } from "./stage.js";

export function paternoster(view) {
  const beside = (...children) => make("div.beside", { data: { key: view.step } }, ...children);
  switch (view.step) {
    case "roll":
      return stage(
        about(_("{name} rolls"), view.roller),
        ring(view),
        beside(make("span.die.unrolled", {}, make("b", {}, "?"))),
      );
    case "lay":
      return stage(
        [view.news?.kind === "seals-cleared" ? _("The pawn has moved: choose again") : _("Choose your cards")],
        ring(view),
        beside(...move(view)),
      );
    case "countdown":
      return stage([_("Get ready to turn…")], ring(view), beside(seconds(view)));
    case "lift":
      return stage([_("Turn! Who is inside?")], ring(view), beside(make("div.cabin")));
  }
  const cabin = make(
    "div.cabin.open",
    { data: { key: view.passenger } },
    passenger(view.passenger),
  );
  return stage(
    [_("Move the lift into the gap")],
    ring(view),
    beside(cabin, view.doubted && make("p", {}, _("Is that the right lift?"))),
  );
}

function move(view) {
  const used = ({ seat, count }) => {
    const words = about(seat === view.roller ? _("{name} spends") : _("{name} cancels"), seat);
    return make("p", {}, ...words, " ", arrows(count));
  };
  return [
    make("div.thrown", { data: { key: view.turn } }, die(view.pips)),
    make("p.large", {}, n_("{n} step", "{n} steps", view.route.length)),
    ...(view.arrows_used.length
      ? view.arrows_used.slice(0, 2).map(used)
      : [make("p", {}, ...about(_("{name} rolled"), view.roller))]),
  ];
}
