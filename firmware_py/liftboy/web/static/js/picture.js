// Draws the picture of any game's table, for the phone and the TV alike.

import { make, named } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "./icons.js";
import { sentence, spoken, table } from "./seats.js";

/** @typedef {(token: Box.Token) => HTMLElement} DrawToken */

const PIPS = ["", "5", "37", "357", "1379", "13579", "134679"]; // which of nine spots, by face

/** @param {number | null} pips null for a die that has not been rolled */
export function die(pips) {
  if (!pips || !PIPS[pips]) return make("span.die.lettered", {}, make("b", {}, pips || "?"));
  const spots = [..."123456789"].map((spot) => make(PIPS[pips].includes(spot) ? "i.pip" : "i"));
  return named(make("span.die", {}, ...spots), _("The die shows {pips}", { pips }));
}

/** @param {Box.Token} token @param {string} game */
function drawing({ art, icon: name, colour }, game) {
  if (art) return make("img.art", { src: `/art/${game}/${art}.svg`, alt: "", draggable: false });
  return name ? icon(name) : colour && make("i.shape");
}

/** @param {Box.Token} token */
export function token(token, game = table().game) {
  const { shape, face, colour, lit, renamed } = token;
  const art = drawing(token, game);
  const number = token.number !== null && make("b.number", {}, token.number);
  const label = token.label !== "" && make("span.label", {}, ...sentence(token.label));
  const note = token.note && make("small.remark", {}, ...sentence(token.note));
  // With no drawing, the words stand in the middle of a card or a disc.
  const isPlain = !art && shape !== "die" && !(number && label);
  const isInside = shape === "card" || isPlain;
  const letters = label ? spoken(token.label).length : 0;
  const [short, long] = [label ? letters < 3 && (isPlain || !renamed) : isPlain, letters > 10];
  const front =
    shape === "die"
      ? die(token.number)
      : make(
          "span.front",
          { data: { plain: isPlain, short, long } },
          art,
          number,
          isInside && label,
        );
  const data = { face, colour, lit, renamed };
  return make(`span.token.as-${shape}`, { data }, front, !isInside && label, note);
}

/** Whether both are the same thing, however each is shown. @param {Box.Token} one @param {Box.Token} other */
export const isSame = (one, other) => identity(one) === identity(other);

/** @param {Box.Token} token */
const identity = ({ label, art, colour, number, shape }) =>
  [label, art, colour, number, shape].join("\n");

/** A number with its sign, such as a seat's points. @param {Box.Token} counted */
export function count(counted) {
  const number = make("b", {}, counted.number);
  const element = make("span.count", {}, drawing(counted, table().game), number);
  return named(element, spoken(counted.label));
}

/** A card that the table has seen, as a stamp. @param {Box.Token} card */
export function stamp(card) {
  return named(make("span.stamp", {}, token(card)), spoken(card.label));
}

/** The style sheets size the tokens by this. @param {number} tokens */
function amount(tokens) {
  if (tokens <= 3) return tokens === 1 ? "one" : "few";
  if (tokens <= 9) return tokens <= 6 ? "several" : "many";
  return "lots";
}

/** Two columns: down the right one, and up the left one. @param {Box.Token[]} tokens @param {DrawToken} draw */
function ring(tokens, draw) {
  const places = tokens.map((one) =>
    make("div.place", {}, draw(one), one.beside && make("span.beside", {}, token(one.beside))),
  );
  const half = Math.ceil(places.length / 2);
  return [
    make("div.left", {}, ...places.slice(half).reverse()),
    make("div.right", {}, ...places.slice(0, half)),
  ];
}

/** @param {Box.Zone} zone @param {DrawToken} draw */
export function zone({ title, tokens, kind, description }, draw = token) {
  const drawn = kind === "ring" ? ring(tokens, draw) : tokens.map((one) => draw(one));
  // A new key draws a lone token afresh, and so it is seen to arrive.
  const key = tokens.length === 1 ? identity(tokens[0]) : null;
  const all = make("div.tokens", { data: { key } }, ...drawn);
  return make(
    `div.zone.${kind}.${amount(tokens.length)}`,
    {},
    title && make("h3", {}, ...sentence(title)),
    description ? named(all, spoken(description)) : all,
  );
}

/** With a new `key`, the same news is drawn afresh. @param {Box.Note} note @param {string} [key] */
export function note({ words, good, token: small }, key) {
  const text = make("span", {}, ...sentence(words));
  const extra = small && (small.shape === "piece" ? count(small) : stamp(small));
  if (good === null) return make("p.note", {}, text, extra);
  return make("p.note", { data: { good, key } }, icon(good ? "right" : "wrong"), text, extra);
}

/** @param {Box.Picture} picture */
export function timer({ seconds_left: left, seconds_in_all: all }) {
  if (left === null) return null;
  return make(
    "div.timer",
    {},
    make("p.seconds", { role: "timer", data: { key: left } }, left),
    all && make("progress", { max: all, value: left, "aria-hidden": true }),
  );
}
