// Before a game: the seats, the game and its options, the layout and the race for the die.

import { send, state } from "/common/connection.js";
import { button, fillSelect, make, named } from "/common/dom.js";
import { _, boxText, n_ } from "/common/words.js";
import { icon } from "../icons.js";
import { die, note, token, zone } from "../picture.js";
import { qrCode } from "../qr-code.js";
import { chip, seatNumbers, sentence, table, whoAt } from "../seats.js";
import { command, folded } from "./controls.js";
import { joining, lostSeat } from "./joining.js";
import { heading } from "./remote.js";

const STAGES = { resume, seating, busy: seating, layout, race, grab: race };

/** @param {Box.Lobby} facts @returns {Child[]} */
export const lobby = (facts) => STAGES[facts.stage](facts);

/** The game's own picture of this step. @param {Child} [extra] */
function picture(extra) {
  const shown = state.lesson ? state.lesson.picture : state.picture;
  const { headline, zones, notes } = /** @type {Box.Picture} */ (shown);
  const scene = [...zones.map((one) => zone(one)), ...notes.map((one) => note(one))];
  return [heading("", headline), make("section.scene", {}, ...scene, extra)];
}

/** Once a phone has a seat, those without one may only watch and sit down. */
const mayDecide = () => Boolean(state.me.seat) || !table().who.some(({ phone }) => phone);

function resume() {
  return [
    ...picture(),
    make("p.wrap", {}, ...table().who.map(chip)),
    make(
      "div.actions",
      {},
      command(".big", { do: "resume" }, icon("play"), _("Go on")),
      mayDecide() ? command(".quiet", { do: "seating" }, _("New game")) : newGameElsewhere(),
    ),
  ];
}

export const newGameElsewhere = () =>
  make("p.faint", {}, _("A new game is chosen on a player’s phone, or on the box."));

/** @param {Box.Lobby} facts */
function seating(facts) {
  const busy = facts.stage === "busy" && make("p.notice", {}, _("Someone is choosing on the box…"));
  if (state.me.seat) {
    const changes = [games(facts), seats(facts.game), headStarts(facts)];
    return [busy, ...changes, ...extras(facts), shortCuts(facts), start(facts.game)];
  }
  const onPhones = seatNumbers().filter((seat) => whoAt(seat).phone);
  return [
    busy,
    joining(facts),
    shortCuts(facts),
    lostSeat(onPhones),
    games(facts),
    ...extras(facts),
  ];
}

/** @param {Box.Lobby} facts */
function shortCuts({ offered }) {
  const last = make("span.wrap", {}, ...offered.map(chip));
  const goOn = _("Resume {game}?", { game: state.resumable });
  return make(
    "div.stack",
    {},
    offered.length > 0 &&
      command(".same", { do: "same-players" }, _("The same players again"), last),
    state.resumable && command("", { do: "resume" }, icon("play"), goOn),
  );
}

/** @param {Box.Lobby} facts */
function games(facts) {
  const tiles = facts.games.map(({ name, title, fewest, most, emblem }) => {
    const chosen = name === facts.game.name;
    const element = command(
      ".game",
      { do: "game", game: name },
      make("span.emblem", { "aria-hidden": true }, ...emblem.map((one) => token(one, name))),
      make("b", {}, title),
      make("small", {}, _("{fewest} to {most} players", { fewest, most })),
    );
    element.dataset.game = name;
    element.disabled = !mayDecide();
    element.setAttribute("aria-pressed", String(chosen));
    return element;
  });
  return make("div.games", {}, ...tiles);
}

/** @param {Box.Tile} game */
function seats(game) {
  const { who } = table();
  const rows = who.map((seat, index) => {
    const { colour, label: name } = seat;
    const up = command(".small", { do: "move-up", colour }, icon("up"));
    const free = command(".small", { do: "free", colour }, icon("wrong"));
    return make(
      "li",
      {},
      chip(seat),
      seat.head_start > 0 && make("b", {}, `+${seat.head_start}`),
      index > 0 && named(up, _("Move {name} up", { name })),
      named(free, _("Free the seat of {name}", { name })),
    );
  });
  const levels = [
    command(".small", { do: "computer", level: "easy" }, _("Easy")),
    command(".small", { do: "computer", level: "medium" }, _("Medium")),
    command(".small", { do: "computer", level: "hard" }, _("Hard")),
  ];
  const room = game.computers && who.length < game.most;
  return make(
    "section.panel.seats",
    {},
    make("h2", {}, _("Clockwise around the table")),
    make("ol.list", {}, ...rows),
    room && make("p.faint", {}, icon("robot"), " ", _("Add a computer player")),
    room && make("div.levels", {}, ...levels),
  );
}

/** @param {Box.Lobby} facts */
function headStarts({ head_starts: amounts, head_start_notes: notes }) {
  if (!amounts.length) return null;
  const choices = amounts.map((words, amount) => [amount, words]);
  const rows = table().who.map((seat, index) => {
    const onchange = (/** @type {any} */ { target }) =>
      send({ do: "head-start", colour: seat.colour, amount: Number(target.value) });
    const select = make("select", { name: seat.colour, onchange });
    const note = notes[index];
    return make(
      "div",
      {},
      make("label", {}, chip(seat), fillSelect(select, choices, seat.head_start)),
      note && make("p.faint", {}, ...sentence(note)),
    );
  });
  return folded(".head-starts", _("Head starts"), ...rows);
}

/** @param {Box.Lobby} facts */
function extras(facts) {
  const help = facts.game.help.map((page) => make("p", {}, boxText(page)));
  return [
    facts.game.options.length > 0 && mayDecide() && rules(facts),
    help.length > 0 && folded(".help", _("How to play"), ...help),
    invitation(),
    make("a.link", { href: "/owner" }, _("The owner’s page")),
  ];
}

/** @param {Box.Lobby} facts */
function rules({ game, options: chosen }) {
  /** @type {(options: Box.Lobby["options"]) => Command} */
  const choose = (options) => ({ do: "game", game: game.name, options });
  const inUse = game.presets.find(({ options }) =>
    Object.keys(options).every((name) => chosen[name] === options[name]),
  );
  const presets = game.presets.map((preset) => {
    const element = command("", choose(preset.options), preset.label);
    element.setAttribute("aria-pressed", String(preset === inUse));
    return element;
  });
  const options = game.options.map(({ name, label, values }) => {
    const onchange = (/** @type {any} */ { target }) =>
      send(choose({ ...chosen, [name]: target.value }));
    const select = fillSelect(make("select", { name, onchange }), values, chosen[name]);
    return make("label", {}, label, select);
  });
  const title = `${_("Rules:")} ${inUse ? inUse.label : _("our own")}`;
  return folded(".rules", title, make("div.levels", {}, ...presets), ...options);
}

export function invitation() {
  const { address } = table();
  if (!address) return null;
  const link = make("a", { href: "/tv" }, `${address}/tv`);
  return folded(
    ".invite",
    _("Add a phone or a TV"),
    qrCode(address),
    make("p", {}, _("On a TV or a tablet, open"), " ", link),
  );
}

/** @param {Box.Tile} game */
function start(game) {
  const missing = game.fewest - table().who.length;
  const needed = n_("{n} more player needed", "{n} more players needed", missing);
  const element = command(".big", { do: "start" }, icon("play"), missing > 0 ? needed : _("Start"));
  element.disabled = missing > 0;
  return make("div.actions.sticky", {}, element);
}

function layout() {
  const [usual, other] = state.lesson ? state.lesson.answers : [];
  const onward = state.lesson ? _("Go on") : _("Ready");
  const ready = command(".big", { do: "ready" }, icon("right"), usual || onward);
  const second = other && command(".other", { do: "ready", other: true }, other);
  const back = command(".quiet", { do: "seating" }, icon("back"), _("Back"));
  return [...picture(), state.me.seat && make("div.actions", {}, second, ready, back)];
}

/** @param {Box.Lobby} facts */
function race({ stage, too_early: tooEarly }) {
  const { seat } = state.me;
  const out = !seat || tooEarly.includes(seat);
  let words = stage === "grab" ? _("Now!") : _("Wait for the beep…");
  if (seat && out) words = _("Too early!");
  // A race is won when the finger lands. A keyboard and iOS 12 send a click alone.
  const onclick = (/** @type {MouseEvent} */ { detail }) => {
    if (!detail || !window.PointerEvent) send({ do: "grab" });
  };
  const grab = button(".huge.grab", onclick, die(6), make("span", {}, words));
  Object.assign(grab, { disabled: out, onpointerdown: () => out || send({ do: "grab" }) });
  Object.assign(grab.dataset, { command: "grab", go: stage === "grab" });
  return picture(grab);
}
