// The TV before a game: how to join, and who has.

import { state } from "/common/connection.js";
import { make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "../icons.js";
import { chip, die, ring } from "../pieces.js";
import { board, stage } from "./stage.js";

export function lobby(facts) {
  const { title, view } = state.table;
  if (facts.stage === "resume") {
    const picture = view.lifts ? ring(view) : make("span.huge", {}, icon("play"));
    return [stage([_("Resume {game}?", { game: title })], picture), board(view)];
  }
  return [scene(facts), seats(facts)];
}

function scene({ stage: step, options }) {
  const lifts = options.passengers;
  if (step === "layout") {
    return stage(
      [lifts ? _("Shuffle lifts 1 to {lifts}, and lay them face down.", { lifts }) : _("Lay out the table as the box shows.")],
      lifts && ring({ lifts, gap: 0, route: [] }),
    );
  }
  if (step === "race") return stage([_("Who grabs the die?")], make("p.large", {}, _("Wait for the beep…")));
  if (step === "grab") return stage([_("Now!")], make("div.thrown", {}, die(6)));
  const { address } = state.table;
  const code = address && make("img.qr", { src: `/qr.svg?${address}`, alt: _("The QR code for joining") });
  return stage(
    [_("Scan to take a seat")],
    make("div.beside", {}, code, make("p", {}, _("Or press a button on the box."))),
  );
}

function seats({ games, game, too_early: tooEarly, stage: step }) {
  const { who } = state.table;
  const row = (seat, index) => {
    const early = tooEarly.includes(index + 1) && make("small", {}, _("Too early!"));
    return make(
      "li.arrived",
      {},
      make("div.who", {}, chip(seat), early),
      seat.phone && icon("phone"),
    );
  };
  const { most } = games.find(({ name }) => name === game);
  const length = step === "seating" || step === "busy" ? most - who.length : 0;
  const free = Array.from({ length }, () => make("li.free", {}, _("free seat")));
  return make("ol.board", {}, ...who.map(row), ...free);
}
