// Sends this seat's intents, and keeps a late or doubled touch from landing on the next screen.

import { send, state } from "/common/connection.js";
import { button, byId, make } from "/common/dom.js";
import { icon } from "../icons.js";
import { local } from "./local.js";

const SECOND_TOUCH_MS = 350;
// Seeker and Confuser may both be about to say "missed", and the next search looks just the same.
const NEXT_SEARCH_MS = 900;

let shown = {};
let touchedAt = -Infinity;
let settling;

addEventListener("click", () => (touchedAt = performance.now()), true);

export const offered = (kind) => state.remote.legal.filter((intent) => intent.kind === kind);

export function act(intent) {
  navigator.vibrate?.(15);
  send({ do: "intent", intent, moment: state.table.view.moment });
}

/** A button for the intent of this kind, if the seat may send it now. */
export function offer(kind, selector, picture, ...words) {
  const [intent] = offered(kind);
  return intent && intentButton(intent, selector, picture && icon(picture), ...words);
}

export function intentButton(intent, selector, ...children) {
  const element = button(selector, () => act(intent), ...children);
  element.dataset.intent = Object.values(intent).join(" ");
  return element;
}

/** One screen of the remote: a sentence, with a picture for whoever cannot read it. */
export function heading(picture, ...words) {
  return make("h2.heading", {}, picture && icon(picture), make("span", {}, ...words));
}

/** Call it for each message, before drawing. */
export function follow() {
  const { view, lobby } = state.table ?? {};
  const now = {
    screen: lobby ? lobby.stage : [view?.step, view?.turn, view?.seeker, view?.called].join(),
    seeking: !lobby && view?.step === "seek",
    moment: view?.moment,
    sealed: view?.seats[state.me.seat - 1]?.sealed,
  };
  if (now.moment !== shown.moment) local.choosing = local.sealing = false;
  if (now.sealed) local.sealing = false;
  if (now.screen !== shown.screen && now.screen !== "grab") {
    const sinceTouch = performance.now() - touchedAt;
    settle(now.seeking && shown.seeking ? NEXT_SEARCH_MS : SECOND_TOUCH_MS - sinceTouch);
  }
  shown = now;
}

function settle(ms) {
  if (ms <= 0) return;
  const { dataset } = byId("main");
  dataset.settling = "";
  clearTimeout(settling);
  settling = setTimeout(() => delete dataset.settling, ms);
}
