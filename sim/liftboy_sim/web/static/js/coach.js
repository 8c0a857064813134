// Says what to do next and what has just happened, and offers the moves that need no piece.

import { send } from "/common/connection.js";
import { byId, make, redraw } from "/common/dom.js";
import { doubleTapDue, inTheWay } from "/common/double-tap.js";
import { _, boxText, phrase } from "/common/words.js";
import { chip, seatChip } from "./chips.js";
import { byName, colourName, named, passengerName, pieceName } from "./names.js";

const GAP_PIXELS = 8;

/** Colours and arrows have their buttons on the table. */
const isOnTheCard = ({ colour, arrow }) => !colour && arrow === null;

function sentence(advice, table) {
  if (advice.text) return [boxText(advice.text)];
  const seat = (number) => seatChip(named(table.seats[number - 1]));
  return phrase(byName(advice.say, advice.count), {
    seat: advice.seat && seat(advice.seat),
    seats: advice.seats?.flatMap((number, index) => [index ? " " : "", seat(number)]),
    colour: advice.colour && chip(advice.colour, colourName(advice.colour)),
    passenger: make("strong", {}, passengerName(advice.passenger)),
    piece: make("strong", {}, pieceName(advice.piece)),
  });
}

function choiceButton(choice, table) {
  const onclick = () => send({ do: "choose", choice: choice.id });
  const style = choice.main ? "button.main" : "button.plain";
  return make(style, { onclick, data: { choice: choice.say } }, ...sentence(choice, table));
}

function speedButton(hurried) {
  const onclick = () => send({ do: "hurry", on: !hurried });
  return make("button.plain", { onclick }, hurried ? _("Normal speed") : _("Faster"));
}

/** New buttons come beside the one that was just clicked, never in its place. */
function stepAside(buttons) {
  buttons.classList.remove("aside");
  buttons.style.paddingRight = "";
  const edge = inTheWay(buttons.children);
  if (edge === null) return;
  buttons.classList.add("aside");
  const { left, right } = byId("coach").getBoundingClientRect();
  const widest = Math.max(...[...buttons.children].map((button) => button.offsetWidth));
  const clear = buttons.getBoundingClientRect().right - edge + GAP_PIXELS;
  buttons.style.paddingRight = `${Math.min(clear, right - left - widest)}px`;
}

export function showAdvice({ advice, table, bench }) {
  const { choices: all, news, ...words } = advice;
  const choices = all.filter(isOnTheCard);
  const names = table?.seats.map(({ colour, name }) => [colour, name]);
  // A game with a table of its own gives the box's sentence only when the box is in a menu.
  const playing = table?.plain || !advice.text;
  const demo = table?.seats.every((seat) => seat.level || seat.away) && !all.length && playing;
  byId("coach").dataset.advice = advice.say ?? "box";
  redraw(byId("advice"), [words, names], () => sentence(advice, table));
  redraw(byId("news"), [news, names], () =>
    news.map((item) => make("span", {}, ...sentence(item, table), " ")),
  );
  const changed = redraw(byId("choices"), [choices, names, demo, bench.hurried], () => [
    ...choices.map((choice) => choiceButton(choice, table)),
    demo && speedButton(bench.hurried),
  ]);
  if (changed) stepAside(byId("choices"));
}

let wanted = null;
let scrolling;

/** Where the card floats over the table, as on a phone, scrolls the pieces to play clear of it. */
export function uncoverPieces() {
  const area = document.querySelector("#game-table .inviting")?.closest(".seat, .row, .stock");
  if (area === wanted) return;
  wanted = area;
  clearTimeout(scrolling);
  if (!area || getComputedStyle(byId("coach")).position !== "sticky") return;
  scrolling = setTimeout(() => area.scrollIntoView({ block: "nearest" }), doubleTapDue());
}
