// Paternoster's remote. The sealed card never enters the page, so no neighbour can read it there.

import { state } from "/common/connection.js";
import { button, make, named } from "/common/dom.js";
import { _, n_, phrase } from "/common/words.js";
import { icon } from "../icons.js";
import { badge, die, nameOf, passenger, seatChip, seconds, upTo, whoAt } from "../pieces.js";
import { change, local } from "./local.js";
import { act, heading, intentButton, offer, offered } from "./remote.js";

const STEPS = { roll, lay, countdown, lift, result, "name-card": result };
const GOOD_FATES = ["discarded", "arrow-earned", "no-arrow-left"];

export const paternoster = (view, own) => STEPS[view.step](view, own);

function roll(view) {
  const [rollDie] = offered("roll-die");
  if (rollDie) {
    const roller = intentButton(rollDie, ".roller", die(5), _("Roll"));
    return [heading(null, _("Your turn!")), make("section.middle", {}, roller)];
  }
  const faces = offered("give-roll").map((intent) =>
    intentButton(intent, ".face-of-die", die(intent.pips)),
  );
  if (faces.length) return [heading("chance", _("Roll the die. What does it show?")), make("div.six", {}, ...faces)];
  return [heading("chance", ...phrase(_("{name} rolls"), { name: seatChip(view.roller) })), cards(view)];
}

/** Each card keeps its place all game, and a discard lies there dimmed. */
function cards(view, kind, chosen = {}) {
  const { discards } = state.remote.own;
  const card = (number) => {
    const intent = offered(kind).find((offer) => offer.card === number);
    const choose = () => {
      act(intent);
      change({ choosing: false, ...chosen });
    };
    const discard = discards.includes(number);
    const element = button(
      ".card",
      choose,
      passenger(number),
      discard && make("em", {}, _("discard")),
    );
    Object.assign(element.dataset, { card: number, discard });
    element.disabled = !intent;
    return element;
  };
  return make("div.cards", {}, ...upTo(view.lifts).map(card));
}

function lay(view, own) {
  const closed = (own.sealed || local.sealing) && !local.choosing;
  const cleared = view.news?.kind === "seals-cleared";
  const move = make(
    "div.move",
    {},
    die(view.pips),
    make("b", {}, n_("{n} step", "{n} steps", view.route.length)),
    make("span.arrow-buttons", {}, ...arrowButtons()),
  );
  if (closed) return [move, sealed(view)];
  const hint = heading("speak", cleared ? _("The pawn has moved. Choose again!") : _("Name a passenger aloud, then touch a card"));
  return [move, hint, cards(view, "choose-card", { sealing: true })];
}

function arrowButtons() {
  const spend = (intent) => {
    const [sign, label] = intent.direction > 0 ? ["+1", _("spend an arrow for a step more")] : ["−1", _("spend an arrow for a step less")];
    return named(
      intentButton(intent, ".arrow-button", make("i.arrow"), sign),
      `${sign}: ${label}`,
    );
  };
  const back = offer("take-arrow-back", ".arrow-button", "back");
  return [
    back && named(back, _("Take the arrow back")),
    ...offered("spend-arrow").map(spend),
    offer("cancel-arrow", ".arrow-button", null, make("i.arrow"), _("Cancel it")),
  ];
}

function sealed(view) {
  const mark = (seat) => {
    const done = view.seats[seat - 1].sealed;
    const element = make("span.seal", { data: { done } }, badge(whoAt(seat)), done && icon("lock"));
    return named(element, done ? _("{name} has sealed", { name: nameOf(whoAt(seat)) }) : _("{name} has not sealed", { name: nameOf(whoAt(seat)) }));
  };
  const present = upTo(view.seats.length).filter((seat) => !view.seats[seat - 1].away);
  const reopen = () => change({ choosing: true, sealing: false });
  return make(
    "section.middle.sealed",
    {},
    make("span.doors", {}, icon("lock")),
    make("h2", {}, _("Sealed")),
    make("div.seals", {}, ...present.map(mark)),
    offer("start-countdown", ".big", "play", "3, 2, 1"),
    button(".quiet.change", reopen, icon("back"), _("Choose another")),
  );
}

function countdown(view) {
  return [
    heading("eye", _("Get ready to turn…")),
    make("section.middle", {}, seconds(view)),
    offer("stop-timer", ".quiet", "stop", _("Stop")),
  ];
}

function lift(view) {
  const how = view.tappable.includes("lift") ? _("Tap it on the box.") : _("Choose its passenger on the box.");
  return [
    heading("eye", _("Turn the lift by the pawn!")),
    make("section.middle", {}, make("span.doors", {}, icon("tap")), make("p", {}, how)),
  ];
}

function result(view, own) {
  if (local.choosing) {
    const cancel = button(".quiet", () => change({ choosing: false }), icon("back"), _("Cancel"));
    return [heading("card", _("Which card did you lay?")), cards(view, "name-card"), cancel];
  }
  const known = own.sealed || own.claimed;
  const good = GOOD_FATES.includes(own.fate);
  const fate = make(
    "h2.fate",
    { data: { good } },
    icon(good ? "right" : "wrong"),
    { discarded: _("Right! One card less."), "arrow-earned": _("Right! You earn an arrow."), "no-arrow-left": _("Right! But no arrow is left."), wrong: _("Not this time."), "discard-lost": _("Wrong: that discard is back in your hand.") }[own.fate],
  );
  const name = () => change({ choosing: true });
  return [
    heading("next", _("Move the lift into the gap")),
    make("section.middle", {}, make("div.opened", {}, passenger(view.passenger)), known && fate),
    make(
      "div.actions",
      {},
      !known && offer("claim-right", ".big.yes", "right", _("I was right")),
      own.claimed && offer("drop-claim", ".quiet", "back", _("Take that back")),
      !own.claimed &&
        offered("name-card").length > 0 &&
        button(".quiet.name", name, icon("card"), _("I laid another card…")),
      offer("close-turn", ".big", "chance", _("Next turn")),
    ),
  ];
}
