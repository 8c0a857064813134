// Undoing, sitting out, stopping and giving up: a seat asks, and another seat or the box agrees.

import { send, state } from "/common/connection.js";
import { button, make, named } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "../icons.js";
import { sentence } from "../seats.js";
import { command } from "./controls.js";
import { change, local } from "./local.js";
import { heading } from "./remote.js";

const possible = () => (state.remote ? state.remote.proposals : []);

/** For the header. */
export function menuButton() {
  if (!possible().length) return null;
  const element = button(".quiet.menu", () => change({ menu: !local.menu }), icon("menu"));
  element.setAttribute("aria-expanded", String(local.menu));
  return named(element, _("Undo, sit out or stop"));
}

/** Call it for each change, before drawing. */
export function closeIdleMenu() {
  if (!possible().length) local.menu = false;
}

export function menu() {
  /** @type {Record<Box.Proposal, string[]>} */
  const entries = {
    undo: ["back", _("Undo the last move")],
    "sit-out": ["pause", _("Sit out")],
    "come-back": ["play", _("Come back")],
    stop: ["stop", _("Stop for now")],
    "give-up": ["wrong", _("Give up this game")],
  };
  const buttons = possible().map((proposal) => {
    const [drawing, words] = entries[proposal];
    const element = button("", () => send({ do: "propose", proposal }), icon(drawing), words);
    element.dataset.key = element.dataset.command = proposal;
    return element;
  });
  return [
    heading("", _("Ask the table")),
    make("div.stack.proposals", {}, ...buttons),
    make("p.faint", {}, _("For more, such as mending a score, hold ↩ on the box.")),
    make(
      "div.actions",
      {},
      button(".big.close", () => change({ menu: false }), icon("play"), _("Go on")),
    ),
  ];
}

/** @param {Box.Asked} asked */
export function question({ seat, proposal, title, words, is_alone: isAlone }) {
  /** @type {(classes: string, yes: boolean, ...children: Child[]) => Element} */
  const answer = (classes, yes, ...children) =>
    command(classes, { do: "answer", proposal, yes }, ...children);
  const waits = seat === state.me.seat && !isAlone;
  const yesOrNo = make(
    "div.pair",
    {},
    answer(".big.no", false, icon("wrong"), _("No")),
    answer(".big.yes", true, icon("right"), _("Yes")),
  );
  return [
    heading("speak", title),
    make(
      "section.scene.question",
      {},
      ...words.map((line) => make("h2", {}, ...sentence(line))),
      waits &&
        make("p.faint", {}, _("Another player agrees on their phone, or with OK on the box.")),
    ),
    state.me.seat &&
      make("div.actions", {}, waits ? answer(".quiet.withdraw", false, _("Cancel")) : yesOrNo),
  ];
}
