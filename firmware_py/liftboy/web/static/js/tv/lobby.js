// The TV before a game: how to join, and who has.

import { state } from "/common/connection.js";
import { make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { board } from "../board.js";
import { icon } from "../icons.js";
import { die } from "../picture.js";
import { qrCode } from "../qr-code.js";
import { chip, table } from "../seats.js";
import { pictured, stage } from "./stage.js";

/** @param {Box.Lobby} facts */
export function lobby(facts) {
  const { picture, play } = state;
  if (!picture) return [invitation(), seats(facts)];
  if (play) return [pictured(picture), board(play)];
  if (facts.stage === "race") {
    return [stage(picture.headline, make("p.large", {}, _("Wait for the beep…"))), seats(facts)];
  }
  if (facts.stage === "grab")
    return [stage(_("Now!"), make("div.thrown", {}, die(6))), seats(facts)];
  return [pictured(picture), facts.stage === "layout" && seats(facts)];
}

function invitation() {
  const { address } = table();
  const code = address && qrCode(address);
  const other = make("p.note", {}, _("Or press a button on the box."));
  return stage(_("Scan to take a seat"), make("div.column", {}, code, other));
}

/** @param {Box.Lobby} facts */
function seats({ game, too_early: tooEarly, stage: step }) {
  const { who } = table();
  const rows = who.map((seat, index) => {
    const early = tooEarly.includes(index + 1) && make("small", {}, _("Too early!"));
    const name = make("div.who", { data: { remark: Boolean(early) } }, chip(seat), early);
    return make("li.arrived", {}, name, seat.phone && icon("phone"));
  });
  const length = step === "seating" || step === "busy" ? game.most - who.length : 0;
  const free = Array.from({ length }, () => make("li.free", {}, _("free seat")));
  return make("ol.board", {}, ...rows, ...free);
}
