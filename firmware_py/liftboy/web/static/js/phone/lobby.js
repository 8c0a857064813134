// Before a game: a name, a seat, the game and its options, the layout and the race for the die.

import { send, state } from "/common/connection.js";
import { button, fillSelect, make, named } from "/common/dom.js";
import { _, boxText, n_ } from "/common/words.js";
import { icon } from "../icons.js";
import { COLOURS, badge, chip, die, nameOf, ring } from "../pieces.js";
import { local, pickName } from "./local.js";
import { heading } from "./remote.js";

const LONGEST_NAME = 24;
const STAGES = { resume, seating, busy: seating, layout, race, grab: race };

export const lobby = (facts) => STAGES[facts.stage](facts);

function command(selector, sent, ...children) {
  const element = button(selector, () => send(sent), ...children);
  element.dataset.command = sent.do;
  return element;
}

function resume() {
  const { title, who, view } = state.table;
  return [
    heading(null, _("Resume {game}?", { game: title })),
    view.lifts && make("section.middle", {}, ring(view)),
    make("p.centred", {}, ...who.map(chip)),
    make(
      "div.actions",
      {},
      command(".big", { do: "resume" }, icon("play"), _("Go on")),
      command(".quiet", { do: "seating" }, _("New game")),
    ),
  ];
}

function seating(facts) {
  const game = facts.games.find(({ name }) => name === facts.game);
  const busy = facts.stage === "busy" && make("p.notice", {}, _("Someone is choosing on the box…"));
  if (state.me.seat) return [busy, games(facts), seats(game), ...extras(facts, game), start(game)];
  const panel = local.name === undefined ? names(facts) : colours();
  return [busy, panel, shortCuts(facts), games(facts), ...extras(facts, game)];
}

function names({ players }) {
  const { who } = state.table;
  const free = players.filter((name) => !who.some((seat) => seat.name === name && seat.phone));
  const field = make("input", { name: "player", maxLength: LONGEST_NAME, required: true });
  Object.assign(field, {
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: _("Type a name"),
  });
  field.setAttribute("aria-label", _("Type a name"));
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = event.target.elements.player.value.trim();
    if (typed) picked(typed);
  };
  return make(
    "section.panel.names",
    {},
    make("h2", {}, _("Who are you?")),
    make(
      "div.wrap",
      {},
      ...free.map((name) => button(".name", () => picked(name), make("bdi", {}, name))),
    ),
    make("form", { onsubmit }, field, named(make("button.go", {}, icon("next")), _("Go on"))),
    button(".quiet.guest", () => picked(null), _("Play as a guest")),
  );
}

/** Someone who was seated by name on the box needs no colour. */
function picked(name) {
  const seat = name && state.table.who.find((who) => who.name === name && !who.phone && !who.level);
  if (seat) send({ do: "sit", colour: seat.colour, name });
  pickName(name);
}

function colours() {
  const { name } = local;
  const one = (colour, index) => {
    const there = state.table.who.find((who) => who.colour === colour);
    const who = there ?? { colour, button: index + 1 };
    const element = command(
      ".colour",
      { do: "sit", colour, name },
      badge(who),
      make("bdi", {}, nameOf(who)),
    );
    Object.assign(element.dataset, { sit: colour, taken: Boolean(there) });
    element.disabled = Boolean(there?.phone || there?.level);
    return element;
  };
  return make(
    "section.panel.colours",
    {},
    make("h2", {}, name ? _("Take a seat, {name}!", { name }) : _("Take a seat!")),
    make("div.six", {}, ...COLOURS.map(one)),
    button(".quiet.rename", () => pickName(undefined), icon("back"), _("Another name")),
  );
}

function shortCuts({ offered, unfinished }) {
  const last = make("span.wrap", {}, ...offered.map(chip));
  return make(
    "div.stack",
    {},
    offered.length > 0 && command(".same", { do: "same-players" }, _("The same players again"), last),
    unfinished && command("", { do: "resume" }, icon("play"), _("Resume {game}?", { game: unfinished })),
  );
}

const PICTURES = {
  blackout: () =>
    COLOURS.slice(0, 3).map((colour) => make("span.badge", { data: { colour } }, make("i.shape"))),
  paternoster: () => [2, 5, 3].map((number) => make("i.portrait", { data: { passenger: number } })),
};

function games(facts) {
  const one = ({ name, title, fewest, most }) => {
    const chosen = name === facts.game;
    const element = command(
      ".game",
      { do: "game", game: name, options: chosen ? facts.options : {} },
      make("span.picture", {}, ...(PICTURES[name]?.() ?? [icon("chance")])),
      make("b", {}, title),
      make("small", {}, _("{fewest} to {most} players", { fewest, most })),
    );
    element.dataset.game = name;
    element.setAttribute("aria-pressed", chosen);
    return element;
  };
  return make("div.games", {}, ...facts.games.map(one));
}

function seats(game) {
  const { who } = state.table;
  const row = (seat, index) => {
    const { colour } = seat;
    const name = nameOf(seat);
    return make(
      "li",
      {},
      chip(seat),
      seat.head_start > 0 && make("b", {}, `+${seat.head_start}`),
      index > 0 &&
        named(command(".small", { do: "move-up", colour }, icon("up")), _("Move {name} up", { name })),
      named(command(".small", { do: "free", colour }, icon("wrong")), _("Free the seat of {name}", { name })),
    );
  };
  const computer = (level) => command(".small", { do: "computer", level }, { easy: _("Easy"), medium: _("Medium"), hard: _("Hard") }[level]);
  const room = game.computers && who.length < game.most;
  return make(
    "section.panel.seats",
    {},
    make("h2", {}, _("Clockwise around the table")),
    make("ol.list", {}, ...who.map(row)),
    room && make("p.faint", {}, icon("robot"), " ", _("Add a computer player")),
    room && make("div.levels", {}, ...["easy", "medium", "hard"].map(computer)),
  );
}

function extras(facts, game) {
  const choose = (options) => ({ do: "game", game: game.name, options });
  const isSet = ({ options }) =>
    Object.entries(options).every(([name, value]) => facts.options[name] === value);
  const preset = (one) => {
    const element = command("", choose(one.options), one.label);
    element.setAttribute("aria-pressed", isSet(one));
    return element;
  };
  const option = ({ name, label, values }) => {
    const onchange = ({ target }) => send(choose({ ...facts.options, [name]: target.value }));
    return make(
      "label",
      {},
      label,
      fillSelect(make("select", { name, onchange }), values, facts.options[name]),
    );
  };
  const folded = (selector, title, ...children) =>
    make(`details${selector}`, {}, make("summary", {}, title), ...children);
  const rules = `${_("Rules:")} ${game.presets.find(isSet)?.label ?? _("our own")}`;
  const { address } = state.table;
  return [
    folded(
      ".rules",
      rules,
      make("div.levels", {}, ...game.presets.map(preset)),
      ...game.options.map(option),
    ),
    folded(".help", _("How to play"), ...game.help.map((page) => make("p", {}, boxText(page)))),
    address &&
      folded(
        ".invite",
        _("Add a phone or a TV"),
        make("img.qr", { src: `/qr.svg?${address}`, alt: _("The QR code for joining") }),
        make("p", {}, _("On a TV or a tablet, open"), " ", make("a", { href: "/tv" }, `${address}/tv`)),
      ),
    make("a.link", { href: "/owner" }, _("The owner’s page")),
  ];
}

function start(game) {
  const count = game.fewest - state.table.who.length;
  const element = command(
    ".big",
    { do: "start" },
    icon("play"),
    count > 0 ? n_("{n} more player needed", "{n} more players needed", count) : _("Start"),
  );
  element.disabled = count > 0;
  return make("div.actions.sticky", {}, element);
}

function layout({ options }) {
  const lifts = options.passengers;
  return [
    heading(null, lifts ? _("Shuffle lifts 1 to {lifts}, and lay them face down.", { lifts }) : _("Lay out the table as the box shows.")),
    make("section.middle", {}, lifts && ring({ lifts, gap: 0, route: [] })),
    state.me.seat &&
      make(
        "div.actions",
        {},
        command(".big", { do: "ready" }, icon("right"), _("Ready")),
        command(".quiet", { do: "seating" }, icon("back"), _("Back")),
      ),
  ];
}

function race({ stage, too_early: tooEarly }) {
  const { seat } = state.me;
  const out = tooEarly.includes(seat);
  const words = out ? _("Too early!") : stage === "grab" ? _("Now!") : _("Wait for the beep…");
  // A race is won when the finger lands. A keyboard sends a click alone, with no count.
  const grab = button(".roller", ({ detail }) => detail || send({ do: "grab" }), die(6), words);
  Object.assign(grab, {
    disabled: out || !seat,
    onpointerdown: () => grab.disabled || send({ do: "grab" }),
  });
  Object.assign(grab.dataset, { command: "grab", go: stage === "grab" });
  return [heading(null, _("Who grabs the die?")), make("section.middle", {}, grab)];
}
