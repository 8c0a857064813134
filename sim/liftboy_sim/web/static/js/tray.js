// Pieces to tap while the box asks for a tag outside a game: in enrolment and the self-test.

import { send } from "/common/connection.js";
import { byId, make, redraw } from "/common/dom.js";
import { _ } from "/common/words.js";
import { drawPart } from "./parts.js";

/** @param {State} state */
export function showTray({ advice, lexicon }) {
  const labels = advice.tray;
  const tapping = (label) => ({ onclick: () => send({ do: "show", label }), data: { tag: label } });
  const pieceButton = (label) => {
    const { name, kind, side } = lexicon.pieces[label];
    const properties = { ariaLabel: name, ...tapping(label) };
    return make(`button.piece.usable.${kind}`, properties, drawPart(side));
  };
  byId("tags").hidden = !labels.length || byId("coach").hidden;
  redraw(byId("tags"), labels, () => [
    make("div.tray", {}, ...labels.map(pieceButton)),
    make("button.quiet", tapping(lexicon.stranger), _("An unknown tag")),
  ]);
  for (const button of byId("tags").querySelectorAll(".piece")) {
    button.classList.toggle("picked", button.dataset.tag === advice.wanted);
  }
}
