// From a phone with no seat to one that has: a name, and then a colour or the seat that it had.

import { send, state } from "/common/connection.js";
import { button, make, named } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "../icons.js";
import { badge, seatNumbers, table, whoAt } from "../seats.js";
import { askForSeat, command, folded } from "./controls.js";
import { local, pickName } from "./local.js";

const LONGEST_NAME = 24;

/** @param {Box.Lobby} facts */
export function joining(facts) {
  if (local.name === undefined) return names(facts);
  const own = seatCalled(local.name);
  return own && whoAt(own).phone ? seatAgain(own) : colours(facts);
}

/** @param {string | null} name */
const seatCalled = (name) =>
  seatNumbers().find((seat) => name && whoAt(seat).name === name && !whoAt(seat).level);

/** The box answers with a refusal, or with the part `name`. @param {string} name */
const check = (name) => send({ do: "name", name });

/** Someone who was seated by name on the box needs no colour. @param {Box.CheckedName} checked */
export function useName({ name }) {
  const seat = seatCalled(name);
  if (seat && !whoAt(seat).phone) send({ do: "sit", colour: whoAt(seat).colour, name });
  pickName(name);
}

/** @param {Box.Lobby} facts */
function names({ players }) {
  const { who } = table();
  const free = players.filter((name) => !who.some((seat) => seat.name === name && seat.phone));
  const field = make("input", {
    type: "text",
    name: "player",
    maxLength: LONGEST_NAME,
    required: true,
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: _("Type a name"),
    "aria-label": _("Type a name"),
  });
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    check(event.target.elements.player.value);
  };
  const known = free.map((name) => button(".name", () => check(name), make("bdi", {}, name)));
  return make(
    "section.panel.names",
    {},
    make("h2", {}, _("Who are you?")),
    make("div.wrap", {}, ...known),
    make("form", { onsubmit }, field, named(make("button.go", {}, icon("next")), _("Go on"))),
    button(".quiet.guest", () => pickName(null), _("Play as a guest")),
  );
}

const anotherName = () =>
  button(".quiet.rename", () => pickName(undefined), icon("back"), _("Another name"));

/** @param {Box.Lobby} facts */
function colours({ guests }) {
  const name = local.name || null;
  const buttons = guests.map((guest) => {
    const { colour } = guest;
    const who = table().who.find((seat) => seat.colour === colour) || guest;
    const label = make("bdi", {}, who.label);
    const element = command(".colour", { do: "sit", colour, name }, badge(who), label);
    Object.assign(element.dataset, { sit: colour, taken: who !== guest });
    element.disabled = Boolean(who.phone || who.level);
    return element;
  });
  const notDrawn = state.name && state.name.name === name && !state.name.is_drawn;
  const warning = _("The box’s screen cannot draw this name, and will show your colour or figure.");
  return make(
    "section.panel.colours",
    {},
    make("h2", {}, name ? _("Take a seat, {name}!", { name }) : _("Take a seat!")),
    notDrawn && make("p.notice", { role: "status" }, warning),
    make("div.six", {}, ...buttons),
    anotherName(),
  );
}

/** @param {number} seat */
function seatAgain(seat) {
  return make(
    "section.panel.again",
    {},
    make("h2", {}, _("{name} has a seat already.", { name: whoAt(seat).label })),
    make("p.faint", {}, _("If that is you, touch it. Someone confirms it on the box.")),
    askForSeat(seat),
    anotherName(),
  );
}

/** For a second browser, or a borrowed phone. @param {number[]} seats */
export function lostSeat(seats) {
  if (!seats.length) return null;
  return folded(
    ".lost-seat",
    _("One of these seats is mine"),
    make("p.faint", {}, _("Which seat is yours? Someone confirms it on the box.")),
    make("div.stack", {}, ...seats.map((seat) => askForSeat(seat))),
  );
}
