// The buttons on the felt. Each has a place of its own, and keeps it when it cannot be used.

import { send } from "/common/connection.js";
import { make, redraw } from "/common/dom.js";
import { _, phrase } from "/common/words.js";
import { seatChip } from "./chips.js";
import { byName, colourName } from "./names.js";

function offer(button, choice) {
  button.disabled = !choice;
  button.onclick = () => send({ do: "choose", choice: choice.id });
}

export function showCalls(calls, choices, colours) {
  const colourButton = (colour) =>
    make("button.main", { data: { colour, choice: "colour" } }, make("i.shape"), colourName(colour));
  redraw(calls, [], () => colours.map(colourButton));
  calls.hidden = !choices.some(({ colour }) => colour);
  for (const button of calls.children) {
    offer(
      button,
      choices.find(({ colour }) => colour === button.dataset.colour),
    );
  }
}

/** A roller's arrow has a button for each way, and anyone else's has one to cancel with. */
export function showArrowButtons(strip, seat, number, count, isRoller, choices) {
  const button = (choice, arrow) =>
    make(
      "button",
      { ariaLabel: `${seat.name}: ${_("Arrow")} ${byName(choice)}`, data: { choice, arrow } },
      byName(choice),
    );
  const ways = isRoller ? ["arrow-back", "arrow-on"] : ["cancel"];
  const arrows = Array.from({ length: count }, (_, arrow) => arrow);
  strip.hidden = !count;
  redraw(strip, [count, isRoller], () => [
    make("span", {}, ...phrase(_("Arrows of {seat}:"), { seat: seatChip(seat) })),
    ...arrows.map((arrow) => make("span.one-arrow", {}, ...ways.map((way) => button(way, arrow)))),
  ]);
  for (const element of strip.querySelectorAll("button")) {
    const { choice, arrow } = element.dataset;
    offer(
      element,
      choices.find((c) => c.seat === number && c.say === choice && c.arrow === Number(arrow)),
    );
  }
}
