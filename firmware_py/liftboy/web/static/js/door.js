// What a browser sees while it lacks a right: how to ask for it, and then the code to grant.

import { send, state } from "/common/connection.js";
import { button, make } from "/common/dom.js";
import { _ } from "/common/words.js";

/** @param {"in" | "owner"} right @param {string} [why] the right has ended */
export function door(right, why) {
  if (state.me.asking) return waiting();
  return make(
    "section.door",
    {},
    make("img.mascot", { src: "/img/logo.svg", alt: "" }),
    why ? make("p", { role: "status" }, make("strong", {}, why)) : make("h2", {}, _("Welcome!")),
    make(
      "p",
      {},
      right === "owner"
        ? _("This page is for the box’s owner.")
        : _("Scan the QR code on the box, under “Phones and TV”. Or ask to be let in."),
    ),
    button(
      ".big",
      () => send({ do: "ask", for: right }),
      right === "owner" ? _("Ask for the owner’s rights") : _("Ask to be let in"),
    ),
  );
}

export function waiting() {
  return make(
    "section.door",
    {},
    make("h2.code", {}, state.me.asking && state.me.asking.code),
    make("p", {}, _("On the box, open “Phones and TV” and choose this code.")),
    make("p.faint", {}, _("While seats are taken or a game runs, hold ↩ to get there.")),
    button(".quiet", () => send({ do: "withdraw" }), _("Cancel")),
  );
}
