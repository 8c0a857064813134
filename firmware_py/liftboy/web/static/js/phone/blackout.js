// Blackout's remote. The row and the swaps vanish as soon as they are entered.

import { state } from "/common/connection.js";
import { make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "../icons.js";
import { about, COLOURS, disc, places, rowToLay, searchNews, seconds, upTo } from "../pieces.js";
import { heading, intentButton, offer, offered } from "./remote.js";

const STEPS = { "lay-out": layOut, memorise, swap, call, seek };

export const blackout = (view) => STEPS[view.step](view);

const lookUp = () =>
  make(
    "section.middle",
    {},
    make("span.huge", {}, icon("eye")),
    make("p.faint", {}, _("Watch the table.")),
  );

/** Each colour keeps its place, as the box's buttons do. */
function discButtons(kind) {
  const one = (colour) => {
    const intent = offered(kind).find((offer) => offer.colour === colour);
    return intent ? intentButton(intent, ".disc-button", disc(colour)) : make("span");
  };
  return make("div.six", {}, ...COLOURS.map(one));
}

function layOut(view) {
  if (offered("give-disc").length) {
    return [
      heading("next", _("Lay out the discs. Touch them in order, from the left.")),
      places(upTo(view.discs_given)),
      discButtons("give-disc"),
    ];
  }
  const start = offer(
    "start-timer",
    ".big",
    "timer",
    _("Start the {count} seconds", { count: view.options.seconds }),
  );
  if (view.row_to_lay) {
    const row = make("section.middle", {}, rowToLay(view.row_to_lay));
    return [heading(null, ...about(_("Lay this row for {name}"), view.confuser)), row, start];
  }
  if (!start) return [heading(null, ...about(_("{name} lays out"), view.confuser)), lookUp()];
  return [heading(null, _("Lay the six discs in a row, colours up")), make("section.middle", {}, places(upTo(6))), start];
}

function memorise(view) {
  return [
    heading("eye", _("Memorise!")),
    make("section.middle", {}, seconds(view)),
    offer("stop-timer", ".quiet", "stop", _("Stop")),
  ];
}

function swap(view) {
  if (view.swapping.length === 2) {
    const [one, other] = view.swapping;
    return [
      heading("swap", _("Discs face down. Swap {one} and {other}.", { one, other })),
      make("section.middle", {}, places(view.swapping)),
      offer("confirm-swap", ".big", "right", _("Done")),
    ];
  }
  if (!offered("give-place").length)
    return [heading("swap", ...about(_("{name} swaps"), view.confuser)), lookUp()];
  const place = (number) => {
    const intent = offered("give-place").find((offer) => offer.place === number);
    return intent
      ? intentButton(intent, ".place-button", number)
      : make("span.place-button.picked", {}, number);
  };
  return [
    heading("swap", view.swapping.length ? _("And the other one?") : _("Discs face down. Which two do you swap?")),
    make("div.six", {}, ...upTo(6).map(place)),
    offer("end-swaps", ".quiet", "right", _("No more swaps")),
  ];
}

function call(view) {
  const first = !view.seeking && !view.swaps;
  const advice =
    first &&
    make("p.faint", {}, view.swaps_left && !view.tracked ? _("First turn the discs face down, and swap.") : _("First turn the discs face down."));
  if (offered("call-colour").length) {
    const chance = offer("draw-call", ".quiet", "chance", _("At random"));
    return [
      heading("speak", _("Call a colour")),
      advice || searchNews(view),
      discButtons("call-colour"),
      chance,
    ];
  }
  const draw = offer("draw-call", ".big", "chance", _("Let the box call"));
  const who = view.acting.length ? about(_("{name} calls"), view.confuser) : [_("Call a colour")];
  return [heading("speak", ...who), (draw && advice) || searchNews(view), lookUp(), draw];
}

function seek(view) {
  const who = view.seeker === state.me.seat ? [_("Your turn: find this disc!")] : about(_("{name} seeks"), view.seeker);
  const place = view.asked_place && make("p", {}, _("Turn the disc at place {place}", { place: view.asked_place }));
  return [
    heading("eye", ...who),
    searchNews(view),
    make("section.middle.called", {}, disc(view.called), place),
    make(
      "div.pair",
      {},
      offer("say-missed", ".big.no", "wrong", _("Missed")),
      offer("say-found", ".big.yes", "right", _("Found")),
    ),
  ];
}
