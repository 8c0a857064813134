// The family's own names for its pieces. The box checks them as they are typed.

import { toast } from "/common/connection.js";
import { fill, make } from "/common/dom.js";
import { _, translate } from "/common/words.js";
import { get, post } from "./box.js";
import { task } from "./dialog.js";
import { card, heading, note, row } from "./parts.js";

const TYPING_PAUSE_MS = 400;

export async function pieces() {
  /** @type {Owner.PieceGroups} */
  const { groups } = await get("pieces");
  const lead = _(
    "Playing with a game that you own? Type what its pieces are called, and the box will use those names.",
  );
  return [heading(_("Our pieces"), lead), make("div.columns", {}, ...groups.map(groupCard))];
}

/** @param {Owner.NamedPiece} piece */
function nameRow({ key, number, colour, usual, typed }) {
  const why = make("div", { id: `flaw-${key.replace(" ", "-")}`, role: "alert" });
  const input = make("input", {
    type: "text",
    name: key,
    value: typed,
    placeholder: usual,
    autocomplete: "off",
    spellcheck: false,
    "aria-label": number ? `${number} ${usual}` : usual,
    "aria-describedby": why.id,
  });
  const mark = number ? make("b.rank", {}, number) : make("span.who", { data: { colour } });
  return { key, input, why, element: make("div.piece-name", {}, mark, input, why) };
}

/** @param {Owner.PieceGroup} group */
function groupCard(group) {
  const rows = group.pieces.map(nameRow);
  const save = make("button.primary", {}, _("Save"));
  let pause;

  function fields() {
    const typed = { group: group.key };
    for (const { key, input } of rows) typed[key] = input.value;
    return typed;
  }

  /** Shows what is wrong under each name, and gives the first row that has a flaw. */
  async function check() {
    clearTimeout(pause);
    /** @type {Owner.NameFlaws} */
    const { flaws } = await post("pieces/check", fields());
    for (const { key, input, why } of rows) {
      input.setAttribute("aria-invalid", String(key in flaws));
      fill(why, key in flaws && make("p.problem", {}, translate(flaws[key])));
    }
    return rows.find(({ key }) => key in flaws);
  }

  const saveNames = task(async () => {
    const flawed = await check();
    if (flawed) return flawed.input.focus();
    await post("pieces/rename", fields());
    toast(_("Saved."));
  });

  function onsubmit(event) {
    event.preventDefault();
    saveNames({ currentTarget: save });
  }

  function oninput() {
    clearTimeout(pause);
    // A box that does not answer is no reason to interrupt the typing. Saving will say so.
    pause = setTimeout(() => check().catch(() => {}), TYPING_PAUSE_MS);
  }

  const form = make("form.piece-names", { onsubmit, oninput }, ...rows.map(({ element }) => element), row(save));
  const how = note(_("An empty field keeps the box’s own name and picture."));
  return card(group.title, how, form, group.numbers_only !== null && numbersSwitch(group));
}

/** @param {Owner.PieceGroup} group */
function numbersSwitch({ key, numbers_only: checked }) {
  const box = make("input", { type: "checkbox", checked });
  const toggle = task(async () => {
    const on = !box.checked;
    await post("pieces/numbers-only", { group: key, on });
    box.checked = on;
    toast(_("Saved."));
  });
  // The tick changes only when the box has said so, which is after the browser has put it back.
  box.onclick = (event) => {
    event.preventDefault();
    setTimeout(() => toggle({ currentTarget: box }));
  };
  return make("label.choice", {}, box, _("Numbers only, without names or pictures"));
}
