// The memory report, once a game is over.

import { byId, make, redraw } from "/common/dom.js";
import { _, n_ } from "/common/words.js";
import { seatChip } from "./chips.js";

/** @param {Sim.RecallJson | null} recall */
function cells(recall) {
  if (!recall) return [make("td", { colSpan: 4 }, _("The box was not told enough to judge."))];
  const { remembered, chances, streak, oldest, lucky } = recall;
  const age = oldest === null ? "–" : n_("{n} turn", "{n} turns", oldest);
  const figures = [_("{remembered} of {chances}", { remembered, chances }), streak, age, lucky];
  return figures.map((figure) => make("td", {}, figure));
}

/** @param {Sim.TableJson | null} table */
export function showReport(table) {
  const report = table?.report ?? [];
  const seats = table?.seats ?? [];
  byId("report").hidden = !report.length || byId("mat").hidden;
  redraw(byId("report-rows"), [report, seats], () =>
    report.map((recall, index) =>
      make("tr", {}, make("th", { scope: "row" }, seatChip(seats[index])), ...cells(recall)),
    ),
  );
}
