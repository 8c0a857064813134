// The players: adding, renaming, merging and removing them.

import { toast } from "/common/connection.js";
import { fillSelect, make, named } from "/common/dom.js";
import { _, n_ } from "/common/words.js";
import { get, post } from "./box.js";
import { ask } from "./dialog.js";
import { action, card, empty, field, heading, list, note, row } from "./parts.js";

const nameField = (value = "") =>
  make("input", { type: "text", value, required: true, autocomplete: "off", spellcheck: false });

export async function players(refresh) {
  /** @type {Owner.Players} */
  const { players } = await get("players");

  async function change(question) {
    if (!(await ask(question))) return;
    await refresh();
    toast(_("Saved."));
  }

  function add() {
    const input = nameField();
    const act = () => post("players/add", { name: input.value });
    change({ title: _("Add a player"), body: [field(_("Name"), input)], yes: _("Add"), act });
  }

  /** @param {Owner.Player} player */
  function rename({ name, shown }) {
    const input = nameField(name);
    change({
      title: _("Rename {name}", { name: shown }),
      body: [field(_("New name"), input), note(_("It changes in past games too, and in the one on the table."))],
      yes: _("Rename"),
      act: () => post("players/rename", { name, to: input.value }),
    });
    input.select();
  }

  /** @param {Owner.Player} player */
  function merge({ name, shown }) {
    const others = players.filter((other) => other.name !== name);
    const choices = [["", _("Choose…")], ...others.map((other) => [other.name, other.shown])];
    const select = fillSelect(make("select", { required: true }), choices);
    change({
      title: _("Merge {name} into another player?", { name: shown }),
      body: [
        field(_("{name} is the same person as", { name: shown }), select),
        note(_("That player gets all the games, and the name {name} goes. This cannot be undone.", { name: shown })),
      ],
      yes: _("Merge"),
      destroys: true,
      act: () => post("players/merge", { name, into: select.value }),
    });
  }

  /** @param {Owner.Player} player */
  function remove({ name, shown }) {
    change({
      title: _("Remove {name}?", { name: shown }),
      body: [make("p", {}, _("Their games stay, with a guest in their seat. This cannot be undone."))],
      yes: _("Remove"),
      destroys: true,
      act: () => post("players/remove", { name }),
    });
  }

  /** @param {Owner.Player} player */
  function item(player) {
    const tool = (what, label, act) =>
      named(
        action(what, label, () => act(player), ".tool"),
        `${label}: ${player.shown}`,
      );
    return make(
      "li.person",
      {},
      make(
        "p.grow",
        {},
        make("bdi.name", {}, player.shown),
        make("span.faint", {}, n_("{n} game", "{n} games", player.games)),
        !player.is_drawn &&
          make("span.faint", {}, _("The box’s screen cannot draw this name, and shows a colour or a figure for it.")),
      ),
      row(
        tool("rename", _("Rename"), rename),
        players.length > 1 && tool("merge", _("Merge"), merge),
        tool("remove", _("Remove"), remove),
      ),
    );
  }

  return [
    heading(_("Players"), _("Whoever sits down under a name has a place in the league.")),
    row(Object.assign(action("add", _("Add a player"), add, ".primary"), { id: "add-player" })),
    card(null, players.length ? list(players.map(item)) : empty(_("Nobody has a name yet."))),
  ];
}
