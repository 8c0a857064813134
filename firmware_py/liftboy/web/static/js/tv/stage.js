// The TV's two halves: what is happening, and the seats.

import { make, named } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "../icons.js";
import { arrows, passengerName, points, seatChip, upTo } from "../pieces.js";

export function stage(headline, ...children) {
  return make("section.stage", {}, make("h2", {}, ...headline), make("div.scene", {}, ...children));
}

export function board(view) {
  const row = (seat) => {
    const facts = view.seats[seat - 1];
    return make(
      "li",
      { data: { acting: view.acting.includes(seat) && !view.passenger, away: facts.away } },
      make("div.who", {}, seatChip(seat), make("small", {}, note(view, seat))),
      mark(view, facts),
      // The revealed cards need the room.
      facts.arrows > 0 &&
        (!view.passenger || facts.fate === "arrow-earned") &&
        arrows(facts.arrows),
      points(view, seat),
    );
  };
  return make("ol.board", {}, ...upTo(view.seats.length).map(row));
}

function note(view, seat) {
  const facts = view.seats[seat - 1];
  if (facts.away) return _("sits out");
  if (view.passenger) return fate(facts);
  if (facts.said) return _("says “{passenger}!”", { passenger: passengerName(facts.said) });
  if (seat === view.confuser) return _("Confuser");
  return seat === view.seeker && view.step === "seek" ? _("Seeker") : "";
}

function fate({ sealed, claimed, corrected, fate }) {
  if (!sealed && !claimed) return "";
  const remark = corrected ? _("changed") : !sealed && _("unsealed");
  const words = { discarded: _("one card less"), "arrow-earned": _("earns an arrow"), "no-arrow-left": _("no arrow left"), wrong: _("wrong"), "discard-lost": _("takes a card back") }[fate];
  return remark ? `${words} (${remark})` : words;
}

/** A lock while the card is secret, and the card itself once the lift is entered. */
function mark(view, { sealed, laid }) {
  if (!view.passenger) return sealed && named(make("span.locked", {}, icon("lock")), _("Sealed"));
  if (!laid) return null;
  const good = laid === view.passenger;
  const card = make(
    "span.laid",
    { data: { passenger: laid, good } },
    make("i.portrait"),
    icon(good ? "right" : "wrong"),
  );
  return named(card, passengerName(laid));
}
