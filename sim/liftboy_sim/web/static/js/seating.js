// The dialog that fills the seats, gives head starts, and sets the house rules.

import { send, state } from "/common/connection.js";
import { byId, fillSelect, make, redraw } from "/common/dom.js";
import { _ } from "/common/words.js";
import { chip, seatChip } from "./chips.js";
import { colourName } from "./names.js";

const LEVELS = ["easy", "medium", "hard"];
const LONGEST_NAME = 24;

/** @type {ReturnType<typeof seatRow>[]} */
let rows = [];

/** Once, until the box has answered: a second start would store a second game. */
export function startGame(game, seats, options = {}) {
  const isStarting = state.sending.some((command) => command.do === "start");
  if (!isStarting) send({ do: "start", game, seats, options });
}

/** By colour: who sat there last, as far as this game has a place for them. */
export function lastSeats(game) {
  const { most, computers } = state.lexicon.games[game];
  const colours = Object.keys(state.lexicon.colours).slice(0, most);
  const seats = colours.map((colour) => state.players.last[colour] ?? null);
  return seats.map((seat) => (seat?.level && !computers ? null : seat));
}

/** As the table will show that seat. */
export function guestAt(game, index) {
  const colour = Object.keys(state.lexicon.colours)[index];
  const { figures } = state.lexicon.games[game];
  if (figures) return { colour, figure: index + 1, name: _("Player {n}", { n: index + 1 }) };
  return { colour, figure: null, name: colourName(colour) };
}

/** @param {ReturnType<typeof guestAt>} guest @param {Sim.LastSeat | null} last */
function seatRow(guest, occupants, last) {
  const names = {
    nobody: _("Nobody"),
    person: _("A person"),
    remote: _("A person with a remote"),
    easy: _("Computer: easy"),
    medium: _("Computer: medium"),
    hard: _("Computer: hard"),
  };
  const choices = occupants.map((value) => [value, names[value]]);
  const occupant = last ? (last.level ?? "person") : "nobody";
  const who = fillSelect(make("select.who-sits", { ariaLabel: guest.name }), choices, occupant);
  const name = make("input", {
    type: "text",
    value: last?.name ?? "",
    maxLength: LONGEST_NAME,
    placeholder: _("Name (optional)"),
    ariaLabel: `${guest.name}: ${_("Name (optional)")}`,
  });
  name.setAttribute("list", "known-names");
  const headStart = make("select.head-start", { ariaLabel: `${guest.name}: ${_("Head start")}` });
  const hint = make("p.hint", { role: "status" });
  const enable = () => {
    name.disabled = !["person", "remote"].includes(who.value);
    headStart.disabled = who.value === "nobody";
  };
  who.onchange = enable;
  enable();
  const chosen = () => {
    if (who.value === "nobody") return null;
    const player = name.disabled ? { level: who.value } : { name: name.value };
    return { ...player, remote: who.value === "remote", headStart: Number(headStart.value) };
  };
  const label = guest.figure ? seatChip(guest) : chip(guest.colour, guest.name);
  return { cells: [label, who, name, headStart, hint], headStart, hint, chosen };
}

/**
 * The box's answer to the dialog as it stands. A suggested head start is never imposed.
 * @param {Sim.Hints} hints
 */
export function showHints({ amounts, rows: hints }) {
  const ahead = amounts.map((amount, index) => [index + 1, _("{amount} ahead", { amount })]);
  rows.forEach(({ headStart, hint }, index) => {
    const kept = Math.min(Number(headStart.value), amounts.length);
    redraw(headStart, amounts, () =>
      [[0, _("No head start")], ...ahead].map(([value, text]) => make("option", { value }, text)),
    );
    headStart.value = String(kept);
    headStart.hidden = !amounts.length;
    const { suggested, unreadable } = hints[index] ?? {};
    const onclick = () => (headStart.value = String(suggested));
    redraw(hint, hints[index], () => [
      unreadable &&
        make(
          "span",
          {},
          _(
            "The box’s screen cannot draw some of these letters, and will show the seat’s colour or figure. Latin, Greek and Cyrillic work.",
          ),
        ),
      suggested &&
        _("Earlier games suggest a head start of {amount}.", { amount: amounts[suggested - 1] }),
      suggested && make("button.plain", { onclick }, _("Give it")),
    ]);
  });
}

export function chooseSeats(game) {
  const { title, fewest, computers, remotes, options } = state.lexicon.games[game];
  const occupants = [
    "nobody",
    "person",
    ...(remotes ? ["remote"] : []),
    ...(computers ? LEVELS : []),
  ];
  const seats = lastSeats(game);
  while (seats.filter(Boolean).length < Math.max(fewest, 2) && seats.includes(null)) {
    seats[seats.indexOf(null)] = { name: "" };
  }
  rows = seats.map((last, index) => seatRow(guestAt(game, index), occupants, last));
  const selects = options.map((option) =>
    fillSelect(make("select", { name: option.name }), option.values, option.default),
  );
  const wishes = () => rows.map((row) => row.chosen());
  const rules = () => Object.fromEntries(selects.map(({ name, value }) => [name, value]));
  const askForHints = () => send({ do: "hints", game, seats: wishes(), options: rules() });
  byId("seating-title").textContent = _("Who plays {game}?", { game: title });
  byId("seats").replaceChildren(...rows.flatMap((row) => row.cells));
  const known = state.players.names.map((value) => make("option", { value }));
  byId("known-names").replaceChildren(...known);
  byId("options").replaceChildren(
    ...options.map(({ label }, n) => make("label", {}, label, selects[n])),
  );
  byId("house-rules").hidden = !options.length;
  byId("seating-problem").textContent = "";
  byId("seating-close").onclick = () => byId("seating").close();
  byId("seating-start").onclick = () => startGame(game, wishes(), rules());
  byId("seating").oninput = askForHints;
  byId("seats").onkeydown = (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement)
      byId("seating-start").click();
  };
  askForHints();
  byId("seating").showModal();
}
