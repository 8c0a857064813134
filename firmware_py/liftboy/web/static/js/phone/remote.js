// One seat's remote: its picture, with its offers in it or under it.
//
// A sealed choice never enters the page, so no neighbour can read it there.

import { button, make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "../icons.js";
import { isSame, note, timer, token, zone } from "../picture.js";
import { sentence } from "../seats.js";
import { change, local } from "./local.js";
import { asksYesOrNo, isSealing, offerButton, tokenButton } from "./offers.js";

const MOST_STACKED = 3; // more buttons than these stand side by side

/** A sentence, with a drawing for whoever cannot read it. @param {string} drawing @param {string} words */
export function heading(drawing, words) {
  return make("h2.heading", {}, drawing && icon(drawing), make("span", {}, ...sentence(words)));
}

/**
 * @param {Box.Picture} picture @param {Box.Choice[]} offers @param {boolean} sealed
 * @param {Element} filler takes the place of a picture that has nothing but its headline
 */
export function remote(picture, offers, sealed, filler) {
  const [small, huge] = ["small", "huge"].map((wanted) =>
    offers.filter(({ look }) => look === wanted),
  );
  const others = offers.filter((offer) => !small.includes(offer) && !huge.includes(offer));
  const pictured = others.filter((offer) => offer.picture);
  const worded = others.filter((offer) => !offer.picture);
  const top = pinned(picture.pinned, small);

  const sending = isSealing(offers);
  if (sending || (sealed && !local.opened && offers.some(({ seals }) => seals))) {
    return [top, closedDoors(picture, sending), !sending && actions(worded, chooseAgain())];
  }
  const hidden = picture.zones.find((one) => one.opened_by);
  if (hidden && local.opened) {
    const cards = touchable({ ...hidden, title: "" }, pictured);
    return [heading("card", hidden.title), make("section.scene", {}, cards), actions([], cancel())];
  }
  const zones = [...picture.zones.filter((one) => one !== hidden), ...ownZone(picture, pictured)];
  const scene = [
    ...zones.map((one) => touchable(one, pictured)),
    ...huge.map(offerButton),
    timer(picture),
    ...picture.notes.map((one) => note(one)),
  ].filter(Boolean);
  return [
    top,
    heading(picture.icon, picture.headline),
    make(
      "section.scene",
      { data: { crowded: zones.length > 1 } },
      ...(scene.length ? scene : [filler]),
    ),
    actions(worded, hidden && opener(".quiet.open", "card", hidden.opened_by)),
  ];
}

/** @param {Box.Token | null} kept @param {Box.Choice[]} small */
function pinned(kept, small) {
  if (!kept && !small.length) return null;
  const buttons = make("div.beside", {}, ...small.map(offerButton));
  return make("div.pinned", {}, kept && token(kept), buttons);
}

/**
 * A sealed choice is made in a hand, since a card on the table may well look the same.
 * @param {Box.Token} one @param {Box.Zone} itsZone @param {Box.Choice} offer
 */
function standsFor(one, itsZone, { picture, seals }) {
  return picture && isSame(picture, one) && (!seals || itsZone.kind === "hand");
}

/** A zone, where each token that an offer shows is that offer's button. @param {Box.Zone} shown @param {Box.Choice[]} offers */
function touchable(shown, offers) {
  const free = new Set(offers);
  return zone(shown, (one) => {
    const fitting = offers.filter((offer) => standsFor(one, shown, offer));
    const offer = fitting.find((each) => free.has(each)) || fitting[0];
    free.delete(offer);
    return offer ? tokenButton(offer, one) : token(one);
  });
}

/**
 * The offers whose tokens lie in no zone get one of their own.
 * @param {Box.Picture} picture @param {Box.Choice[]} offers @returns {Box.Zone[]}
 */
function ownZone({ zones }, offers) {
  const tokens = offers
    .filter(
      (offer) => !zones.some((each) => each.tokens.some((one) => standsFor(one, each, offer))),
    )
    .map(({ picture }) => /** @type {Box.Token} */ (picture));
  const isHand = offers.some(({ seals }) => seals) || tokens.every(({ shape }) => shape === "card");
  const kind = isHand ? "hand" : "grid";
  return tokens.length ? [{ title: "", tokens, kind, description: "", opened_by: "" }] : [];
}

/** @param {Box.Picture} picture @param {boolean} sending */
function closedDoors({ notes }, sending) {
  const words = sending ? _("Sending…") : _("Sealed");
  return make(
    sending ? "section.scene.sealing" : "section.scene.sealed",
    {},
    make("span.doors", {}, !sending && icon("lock")),
    make("h2", {}, words),
    ...notes.map((one) => note(one)),
  );
}

/** @param {string} classes @param {string} drawing @param {string} words */
const opener = (classes, drawing, words) =>
  button(classes, () => change({ opened: true }), icon(drawing), words);

const chooseAgain = () => opener(".quiet.change", "back", _("Choose another"));

const cancel = () => button(".quiet", () => change({ opened: false }), icon("back"), _("Cancel"));

/** @param {Box.Choice[]} offers @param {Child} first */
function actions(offers, first) {
  const main = offers.filter(({ look }) => look === "main");
  const answers = asksYesOrNo(offers)
    ? offers.filter(({ look }) => look === "yes" || look === "no")
    : [];
  answers.sort((one, other) => one.look.localeCompare(other.look)); // "no" is on the left, as ◀ is
  const packed = main.length > MOST_STACKED ? main : [];
  const stacked = offers.filter((offer) => !answers.includes(offer) && !packed.includes(offer));
  // The main button is always the lowest, under the thumb.
  const above = stacked.filter(({ look }) => look !== "main");
  return make(
    "div.actions",
    {},
    ...above.map(offerButton),
    first,
    answers.length > 0 && make("div.pair", {}, ...answers.map(offerButton)),
    packed.length > 0 && make("div.packed", {}, ...packed.map(offerButton)),
    ...stacked.filter((offer) => !above.includes(offer)).map(offerButton),
  );
}
