// How the box is: the doctor's findings, the last self-test, the fault log and the version.

import { make, named } from "/common/dom.js";
import { _, boxText, n_ } from "/common/words.js";
import { download, get } from "./box.js";
import { task } from "./dialog.js";
import { icon } from "./icons.js";
import { action, card, detail, folded, heading, list, note, problem, row, when } from "./parts.js";
import { updateCard } from "./update.js";

/** @param {Owner.Finding} finding */
function finding({ verdict, part, fact, detail: more }) {
  return make(
    "li",
    {},
    named(
      make("span.verdict", { data: { verdict } }, icon(verdict)),
      { ok: _("Works"), note: _("Note"), fault: _("Fault") }[verdict],
    ),
    make("div.grow", {}, make("p.name", {}, part), make("p", {}, boxText(fact)), detail(more)),
  );
}

/** @param {Owner.SelfTest | null} last */
function selfTest(last) {
  if (!last) return [note(_("None yet. On the box, choose “Settings”, then “Self-test”."))];
  const found = ([part, cure]) =>
    finding({ verdict: cure ? "fault" : "ok", part, fact: cure || _("Fine."), detail: "" });
  return [note(when(last.ended)), list(last.findings.map(found))];
}

/** @param {Owner.Faults} log */
function faultLog({ faults }) {
  if (!faults.length) return note(_("It is empty."));
  /** @param {Owner.Fault} fault */
  const item = ({ when, text }) =>
    text === null
      ? make("p.withheld", {}, icon("lock"), `${when} · ${_("Withheld: it could spoil a game that is not finished.")}`)
      : folded(when, text);
  return make("div", {}, ...faults.map(item));
}

function reportCard() {
  const save = task(() => download("report"));
  return card(
    _("Help from the maker"),
    make("p", {}, _("Send this report to whoever made the box. It has no password, and spoils no game.")),
    row(Object.assign(action("download", _("Save a report"), save), { id: "report" })),
  );
}

export async function health(refresh) {
  // A store that cannot be read withholds the log, but the findings must still say so.
  /** @type {[Owner.Health, Child, Child]} */
  const [report, log, update] = await Promise.all([get("health"), get("faults").then(faultLog, problem), updateCard()]);
  const count = report.findings.filter((found) => found.verdict === "fault").length;
  return [
    heading(_("Health"), _("liftboy {version}, at {address}", { version: report.version, address: location.host })),
    make(
      "div.columns",
      {},
      card(
        count ? n_("{n} thing needs a fix", "{n} things need a fix", count) : _("Nothing is wrong just now"),
        list(report.findings.map(finding)),
        row(Object.assign(action("again", _("Check again"), refresh), { id: "again" })),
      ),
      card(_("The last self-test"), ...selfTest(report.self_test)),
    ),
    make("div.columns", {}, reportCard(), update),
    card(_("The fault log"), log),
  ];
}
