// What each kind of piece looks like, face up and face down.

import { make } from "/common/dom.js";
import { colourName, passengerName, pieceName } from "./names.js";

// The cells of a three by three grid that hold a pip.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function face({ kind, face, owner }) {
  if (!face) return make("span.face", { data: { colour: owner } }, owner && make("i.shape"));
  if (kind === "die") {
    const cells = Array.from({ length: 9 }, (_, n) =>
      make(PIPS[face - 1].includes(n) ? "i.pip" : "i"),
    );
    return make("span.face", {}, ...cells);
  }
  if (kind === "token") {
    const name = make("span", {}, pieceName(face));
    return make("span.face.up", { data: { colour: owner } }, owner && make("i.shape"), name);
  }
  if (kind === "disc") {
    const name = make("small", {}, colourName(face));
    return make("span.face.up", { data: { colour: face } }, make("i.shape"), name);
  }
  const caption = [make("b", {}, face), make("small", {}, passengerName(face))];
  return make("span.face.up", { data: { colour: owner, passenger: face } }, ...caption);
}

/** A piece that is only there to be looked at. */
export function pictureOf(piece) {
  return make(`span.piece.${piece.kind}`, { ariaHidden: "true" }, face(piece));
}
