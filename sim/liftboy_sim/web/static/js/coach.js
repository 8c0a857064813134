// Says what to do next and what has just happened, and offers the moves that need no piece.

import { send } from "/common/connection.js";
import { byId, make, redraw } from "/common/dom.js";
import { doubleTapDue, inTheWay } from "/common/double-tap.js";
import { _ } from "/common/words.js";
import { draw, showParts } from "./parts.js";

const GAP_PIXELS = 8;

/** @param {Sim.ChoiceJson} choice */
function choiceButton({ id, name, words, main }) {
  const onclick = () => send({ do: "choose", choice: id });
  const style = main ? "button.main" : "button.plain";
  return make(style, { onclick, data: { choice: name } }, ...words.map(draw));
}

function speedButton(hurried) {
  const onclick = () => send({ do: "hurry", on: !hurried });
  return make("button.plain", { onclick }, hurried ? _("Normal speed") : _("Faster"));
}

/** New buttons come beside the one that was just clicked, never in its place. @param {HTMLElement} buttons */
function stepAside(buttons) {
  buttons.classList.remove("aside");
  buttons.style.paddingRight = "";
  const edge = inTheWay(buttons.children);
  if (edge === null) return;
  buttons.classList.add("aside");
  const { left, right } = byId("coach").getBoundingClientRect();
  const widest = Math.max(
    ...[...buttons.children].map((button) => button.getBoundingClientRect().width),
  );
  const clear = buttons.getBoundingClientRect().right - edge + GAP_PIXELS;
  buttons.style.paddingRight = `${Math.min(clear, right - left - widest)}px`;
}

/** @param {State} state */
export function showAdvice({ advice, table, bench }) {
  const choices = advice.choices.filter((choice) => !choice.onMat);
  const names = table?.seats.map(({ colour, name }) => [colour, name]);
  // A game with a table of its own gives the box's sentence only when the box is in a menu.
  const playing = (table?.plain || advice.name) && !advice.choices.length;
  const demo = playing && table?.seats.every((seat) => seat.level || seat.away);
  byId("coach").dataset.advice = advice.name ?? "box";
  redraw(byId("advice"), [advice.words, names], () => advice.words.map(draw));
  showParts(byId("news"), advice.news);
  const changed = redraw(byId("choices"), [choices, names, demo, bench.hurried], () => [
    ...choices.map(choiceButton),
    demo && speedButton(bench.hurried),
  ]);
  if (changed) stepAside(byId("choices"));
}

let wanted = null;
let scrolling;

/** The card floats over the table, and on a phone the box does too: this scrolls a hand clear. */
export function uncoverPieces(again = false) {
  const area = document.querySelector("#game-table .inviting")?.closest(".seat, .together");
  if (area === wanted && !again) return;
  wanted = area;
  clearTimeout(scrolling);
  if (!area) return;
  scrolling = setTimeout(() => area.scrollIntoView({ block: "nearest" }), doubleTapDue());
}
