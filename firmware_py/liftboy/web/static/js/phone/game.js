// A game on the phone: the seat's remote, the way to a seat for a latecomer, and the ending.

import { state } from "/common/connection.js";
import { make, named } from "/common/dom.js";
import { _, n_ } from "/common/words.js";
import { board, points } from "../board.js";
import { icon } from "../icons.js";
import { badge, ranking, seatChip, seatNumbers, verdict, whoAt, table } from "../seats.js";
import { command, invitation } from "./lobby.js";
import { heading, remote } from "./remote.js";

/** @param {Box.Play} play */
export function game(play) {
  const { seat } = state.me;
  if (play.over) return ending(play);
  if (!seat || !state.remote) return watching(play);
  const { picture, offers } = state.remote;
  const { sealed } = play.seats[seat - 1];
  if (picture) return [scores(play), ...remote(picture, offers, sealed, board(play))];
  const why = play.paused ? _("Paused on the box") : _("You are sitting out.");
  const still = make(
    "section.scene",
    {},
    make("span.sign", {}, icon("pause")),
    make("h2", {}, why),
  );
  return [still, board(play), invitation()];
}

/** Every seat in one line, which unfolds into the scoreboard and the QR code. @param {Box.Play} play */
function scores(play) {
  const brief = (/** @type {number} */ number) => {
    const seat = play.seats[number - 1];
    const { acting, card, good } = seat.badge;
    const data = { acting, away: seat.away, good: card ? good : null, sealed: seat.sealed };
    const sign = card ? icon(good ? "right" : "wrong") : seat.sealed && icon("lock");
    return make("span.brief", { data }, badge(whoAt(number)), sign || points(seat));
  };
  const line = named(make("span.briefs", {}, ...seatNumbers().map(brief)), _("Scores"));
  return make("details.scores", {}, make("summary", {}, line), board(play), invitation());
}

/** @param {Box.Play} play */
function watching(play) {
  const ask = (/** @type {number} */ seat) => {
    const sent = { do: "ask", for: "seat", seat };
    const element = command(".seat", sent, seatChip(seat), points(play.seats[seat - 1]));
    element.dataset.seat = String(seat);
    return element;
  };
  const people = seatNumbers().filter((seat) => !whoAt(seat).level);
  return [
    heading("", _("{game} is under way", { game: table().title })),
    make("p.faint", {}, _("Which seat is yours? Someone confirms it on the box.")),
    make("div.stack", {}, ...people.map(ask)),
    make("a.link", { href: "/tv" }, _("Just show the scoreboard")),
  ];
}

/** @param {Box.Play} play */
function ending(play) {
  const { me, remote: own } = state;
  const won = play.winners.some((seat) => seat === me.seat);
  const crown = play.winners.length > 0 && icon("crown");
  return [
    make("h2.verdict", { data: { won } }, crown, won ? _("You win!") : verdict(play)),
    own && own.recall && report(own.recall),
    board(play, ranking(play)),
    !play.paused &&
      make(
        "div.actions",
        {},
        me.seat && command(".big.rematch", { do: "rematch" }, icon("again"), _("Rematch")),
        command(".quiet.change", { do: "seating" }, _("Another game, or other players")),
      ),
  ];
}

/** @param {Box.Recall} recall */
function report({ remembered, chances, streak, oldest, lucky }) {
  const fact = (/** @type {string} */ name, /** @type {Child} */ value) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value));
  return make(
    "section.report",
    {},
    make("h3", {}, _("Your memory")),
    make(
      "dl",
      {},
      fact(_("Remembered"), `${remembered} / ${chances}`),
      fact(_("Best streak"), streak),
      fact(_("Oldest memory"), oldest === null ? "–" : n_("{n} turn", "{n} turns", oldest)),
      fact(_("Lucky guesses"), lucky),
    ),
  );
}
