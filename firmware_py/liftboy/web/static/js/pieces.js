// What the phone and the TV both draw: players, dice, discs, passengers and the ring.

import { state } from "/common/connection.js";
import { make, named } from "/common/dom.js";
import { _, n_, phrase } from "/common/words.js";
import { icon } from "./icons.js";

export const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple"];

const colourName = (colour) => ({ red: _("Red"), orange: _("Orange"), yellow: _("Yellow"), green: _("Green"), blue: _("Blue"), purple: _("Purple") })[colour];
export const passengerName = (number) => ({ 1: _("Chef"), 2: _("Pirate"), 3: _("Queen"), 4: _("Astronaut"), 5: _("Cat"), 6: _("Witch"), 7: _("Clown"), 8: _("Ghost"), 9: _("Granny") })[number];

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const whoAt = (seat) => state.table.who[seat - 1];

/** In Blackout the colours belong to the discs, so a player is a figure with a number. */
const asFigures = () => (state.table.lobby ?? state.table.view).game === "blackout";

export function nameOf({ name, colour, button }) {
  return name ?? (asFigures() ? _("Player {number}", { number: button }) : colourName(colour));
}

export function badge({ colour, button }) {
  if (asFigures()) return make("span.badge.figure", {}, make("b", {}, button));
  return make("span.badge", { data: { colour } }, make("i.shape"));
}

export function chip(who) {
  const computer = who.level && named(make("span", {}, icon("robot")), _("computer player"));
  return make("span.chip", {}, badge(who), make("bdi", {}, nameOf(who)), computer);
}

export const seatChip = (seat) => chip(whoAt(seat));

export const about = (words, seat) => phrase(words, { name: seatChip(seat) });

/** Who found or missed. With a new `key`, the same news is drawn afresh. */
export function searchNews({ news }, key) {
  if (news?.kind !== "found" && news?.kind !== "missed") return make("p.news");
  const good = news.kind === "found";
  const words = make("span", {}, ...about(good ? _("{name} found it") : _("{name} missed"), news.seat));
  return make("p.news", { data: { good, key } }, icon(good ? "right" : "wrong"), words);
}

export function die(pips) {
  const face = make("span.die", { data: { pips } }, ...upTo(9).map(() => make("i")));
  return named(face, _("The die shows {pips}", { pips }));
}

export function disc(colour) {
  const face = make("span.face", {}, make("i.shape"));
  return make("span.disc", { data: { colour } }, face, make("b", {}, colourName(colour)));
}

export function passenger(number) {
  return make(
    "span.passenger",
    { data: { passenger: number } },
    make("b", {}, number),
    make("i.portrait"),
    make("span", {}, passengerName(number)),
  );
}

/** Six places in a row. No colour is ever on them: the box is no memory aid. */
export function places(lit) {
  const place = (number) => make("span.place", { data: { lit: lit.includes(number) } }, number);
  return make("div.places", {}, ...upTo(6).map(place));
}

/** The row that a computer Confuser wants laid. */
export const rowToLay = (colours) => make("div.row-to-lay", {}, ...colours.map(disc));

export function seconds(view) {
  return make("p.seconds", { role: "timer", data: { key: view.seconds_left } }, view.seconds_left);
}

/** As on the OLED: place 0 is in the middle on the right, and the places go clockwise. */
function cell(place, lifts) {
  if (place < 3) return { column: 2, row: 3 + place };
  if (place < 8) return { column: 1, row: 8 - place };
  return { column: 2, row: 2 - (lifts - place) };
}

export function ring({ lifts, gap, route }) {
  const pawn = route[route.length - 1] ?? gap;
  const cells = upTo(lifts + 1).map((number) => {
    const place = number - 1;
    const step = route.lastIndexOf(place) + 1;
    return make(
      place === gap ? "span.lift.gap" : "span.lift",
      { data: { ...cell(place, lifts), target: place === pawn && place !== gap } },
      place === pawn && make("i.pawn"),
      step > 0 && place !== pawn && make("b.step", {}, step),
    );
  });
  return named(make("div.ring", {}, ...cells), _("The ring: pawn at {pawn}, gap at {gap}", { pawn, gap }));
}

/** What a seat's points count. */
export function points(view, seat) {
  const count = view.seats[seat - 1].points;
  const kind = { paternoster: "card", blackout: "disc" }[view.game];
  const counted = make("span.count", {}, kind && icon(kind), make("b", {}, count));
  const words = { card: n_("{n} card", "{n} cards", count), disc: n_("{n} disc", "{n} discs", count) };
  return named(counted, words[kind] || n_("{n} point", "{n} points", count));
}

export function arrows(count) {
  const counted = make("span.count", {}, make("i.arrow"), make("b", {}, count));
  return named(counted, n_("{n} arrow", "{n} arrows", count));
}

export function winners(view) {
  if (view.winners.length === 1) return _("{name} wins!", { name: nameOf(whoAt(view.winners[0])) });
  return _("A shared win!");
}

/** The seats, best first. */
export function ranking(view) {
  return upTo(view.seats.length).sort(
    (one, other) => view.places[one - 1] - view.places[other - 1],
  );
}
