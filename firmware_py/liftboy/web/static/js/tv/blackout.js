// Blackout on the TV: the timer, the call, and who found or missed.

import { make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { about, disc, places, rowToLay, searchNews, seconds, upTo } from "../pieces.js";
import { stage } from "./stage.js";

export function blackout(view) {
  const column = (...children) => make("div.beside", { data: { key: view.step } }, ...children);
  switch (view.step) {
    case "lay-out":
      if (view.row_to_lay) return stage(about(_("Lay this row for {name}"), view.confuser), rowToLay(view.row_to_lay));
      return stage(about(_("{name} lays out"), view.confuser), places(upTo(view.discs_given)));
    case "memorise": {
      const bar = make("progress", { max: view.options.seconds, value: view.seconds_left });
      bar.setAttribute("aria-hidden", "true");
      return stage([_("Memorise!")], column(seconds(view), bar));
    }
    case "swap":
      return stage(about(_("{name} swaps"), view.confuser), places(view.swapping));
    case "call": {
      const headline = view.acting.length ? about(_("{name} calls"), view.confuser) : [_("Call a colour")];
      // In the buttons' order, which says nothing about the row.
      return stage(
        headline,
        column(make("div.left-over", {}, ...view.discs.map(disc)), news(view)),
      );
    }
  }
  const place =
    view.asked_place && make("p.large", {}, _("Turn the disc at place {place}", { place: view.asked_place }));
  const called = make("div.called", { data: { key: view.called } }, disc(view.called));
  return stage(about(_("{name} seeks"), view.seeker), column(called, place, news(view)));
}

const news = (view) => searchNews(view, view.moment);
