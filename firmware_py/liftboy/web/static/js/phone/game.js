// A game on the phone: the seat's remote, the way to a seat for a latecomer, and the ending.

import { state } from "/common/connection.js";
import { make, named } from "/common/dom.js";
import { _, n_ } from "/common/words.js";
import { board, mark, points } from "../board.js";
import { icon } from "../icons.js";
import { badge, ranking, seatNumbers, verdict, whoAt, table } from "../seats.js";
import { askForSeat, command } from "./controls.js";
import { lostSeat } from "./joining.js";
import { invitation, newGameElsewhere } from "./lobby.js";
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
    const data = { acting: seat.badge.acting, away: seat.away };
    return make("span.brief", { data }, badge(whoAt(number)), points(seat), mark(seat));
  };
  const line = named(make("span.briefs", {}, ...seatNumbers().map(brief)), _("Scores"));
  return make("details.scores", {}, make("summary", {}, line), board(play), invitation());
}

const people = () => seatNumbers().filter((seat) => !whoAt(seat).level);

/** @param {Box.Play} play */
function watching(play) {
  const ask = (/** @type {number} */ seat) => askForSeat(seat, points(play.seats[seat - 1]));
  return [
    heading("", _("{game} is under way", { game: table().title })),
    make("p.faint", {}, _("Which seat is yours? Someone confirms it on the box.")),
    make("div.stack", {}, ...people().map(ask)),
    make("a.link", { href: "/tv" }, _("Just show the scoreboard")),
  ];
}

/** @param {Box.Play} play */
function ending(play) {
  const { me, remote: own } = state;
  const won = play.winners.some((seat) => seat === me.seat);
  const crown = play.winners.length > 0 && icon("crown");
  const title = make("h2.verdict", { data: { won } }, crown, won ? _("You win!") : verdict(play));
  if (!own) return [title, board(play, ranking(play)), lostSeat(people()), newGameElsewhere()];
  return [
    title,
    own.recall && report(own.recall),
    board(play, ranking(play)),
    own.bg_stats && bgStatsLink(own.bg_stats),
    !play.paused &&
      make(
        "div.actions",
        {},
        command(".big.rematch", { do: "rematch" }, icon("again"), _("Rematch")),
        command(".quiet.change", { do: "seating" }, _("Another game, or other players")),
      ),
  ];
}

/** The app takes the time in UTC, with no letters in it. @param {Record<string, unknown>} logged */
function bgStatsLink(logged) {
  const playDate = new Date().toISOString().replace(/T(.{8}).*/, " $1");
  const data = encodeURIComponent(JSON.stringify({ ...logged, playDate }));
  const href = `https://app.bgstatsapp.com/createPlay.html?data=${data}`;
  const link = { href, target: "_blank", rel: "noopener noreferrer" };
  return make("a.link.bg-stats", link, _("Log this play in BG Stats"));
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
