// A game on the phone: the seat's remote, the way to a seat for a latecomer, and the ending.

import { send, state } from "/common/connection.js";
import { button, make } from "/common/dom.js";
import { _, boxText, n_ } from "/common/words.js";
import { icon } from "../icons.js";
import { arrows, chip, points, ranking, seatChip, upTo, whoAt, winners } from "../pieces.js";
import { blackout } from "./blackout.js";
import { paternoster } from "./paternoster.js";
import { heading, intentButton } from "./remote.js";

const REMOTES = { blackout, paternoster };

export function game(view) {
  const { seat } = state.me;
  if (view.winners.length) return ending(view);
  if (!seat) return watching(view);
  if (view.paused) return [still("pause", _("Paused on the box")), scores(view)];
  if (view.seats[seat - 1].away) return [still("pause", _("You are sitting out.")), scores(view)];
  return (REMOTES[view.game] ?? plain)(view, view.seats[seat - 1]);
}

/** For the header. */
export function ownPoints() {
  const { view, lobby } = state.table;
  if (lobby) return [];
  const own = view.seats[state.me.seat - 1];
  return [own.arrows > 0 && arrows(own.arrows), points(view, state.me.seat)];
}

function still(picture, words) {
  return make("section.middle", {}, make("span.huge", {}, icon(picture)), make("h2", {}, words));
}

function scores(view, seats = upTo(view.seats.length)) {
  const row = (seat) => {
    const won = view.winners.includes(seat);
    return make("li", {}, seatChip(seat), won && icon("crown"), points(view, seat));
  };
  return make("ul.list", {}, ...seats.map(row));
}

/** For a game that has no remote of its own: a button for each intent, called as in its code. */
function plain(view) {
  const label = ({ seat, kind, ...rest }) =>
    [kind.replace(/-/g, " "), ...Object.values(rest)].join(" ");
  return [
    heading(null, boxText(view.prompt)),
    view.seconds_left && make("p.seconds", {}, view.seconds_left),
    scores(view),
    make(
      "div.actions",
      {},
      ...state.remote.legal.map((intent) => intentButton(intent, ".big", label(intent))),
    ),
  ];
}

function watching(view) {
  const people = upTo(view.seats.length).filter((seat) => !whoAt(seat).level);
  const ask = (seat) => {
    const onclick = () => send({ do: "ask", for: "seat", seat });
    const element = button(".seat", onclick, chip(whoAt(seat)), points(view, seat));
    element.dataset.seat = seat;
    return element;
  };
  return [
    heading(null, _("{game} is under way", { game: state.table.title })),
    make("p.faint", {}, _("Which seat is yours? Someone confirms it on the box.")),
    make("div.stack", {}, ...people.map(ask)),
    make("a.link", { href: "/tv" }, _("Just show the scoreboard")),
  ];
}

function ending(view) {
  const { seat } = state.me;
  const won = view.winners.includes(seat);
  return [
    make("h2.verdict", { data: { won } }, icon("crown"), won ? _("You win!") : winners(view)),
    seat && report(state.remote.recall),
    scores(view, ranking(view)),
    !view.paused &&
      make(
        "div.actions",
        {},
        seat &&
          button(".big.rematch", () => send({ do: "rematch" }), icon("again"), _("Rematch")),
        button(".quiet.change", () => send({ do: "seating" }), _("Another game, or other players")),
      ),
  ];
}

function report(recall) {
  if (!recall) return null;
  const fact = (name, value) => make("div", {}, make("dt", {}, name), make("dd", {}, value));
  const oldest = recall.oldest === null ? "–" : n_("{n} turn", "{n} turns", recall.oldest);
  return make(
    "section.report",
    {},
    make("h3", {}, _("Your memory")),
    make(
      "dl",
      {},
      fact(_("Remembered"), `${recall.remembered} / ${recall.chances}`),
      fact(_("Best streak"), recall.streak),
      fact(_("Oldest memory"), oldest),
      fact(_("Lucky guesses"), recall.lucky),
    ),
  );
}
