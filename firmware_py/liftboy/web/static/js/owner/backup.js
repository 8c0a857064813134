// Taking a backup, restoring one, and restoring or deleting a store that was set aside.

import { toast } from "/common/connection.js";
import { button, make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { download, get, post, requireSize, upload } from "./box.js";
import { ask, fileButton, task } from "./dialog.js";
import { action, card, heading, list, note, row, when } from "./parts.js";

/** @param {Owner.Preview} preview */
function origin({ box, written, is_from_this_box, last_game }) {
  const time = when(written || 0);
  let source = _("This file does not say which box wrote it, or when.");
  if (is_from_this_box) source = _("Backup of this box, {box}: {when}.", { box, when: time });
  else if (box) source = _("Backup of another box, {box}: {when}.", { box, when: time });
  const latest = last_game === null ? "" : _("Its latest game: {when}.", { when: when(last_game) });
  return make("p", {}, `${source} ${latest}`);
}

/** @param {Owner.Preview} preview */
function comparison({ holds, differences }) {
  const kinds = { games: _("Games"), players: _("Players"), tags: _("Tags"), settings: _("Settings") };
  const line = ([kind, name]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name),
      make("td", {}, differences ? differences[kind].now : "?"),
      make("td", {}, holds[kind]),
    );
  const top = [_("Now"), _("Afterwards")].map((name) => make("th", { scope: "col" }, name));
  const takenBack = Object.entries(differences || {})
    .filter(([, { lost, changed }]) => lost || changed)
    .map(([kind, { lost, changed }]) =>
      make("p", {}, _("{kind}: {lost} will go, {changed} will change.", { kind: kinds[kind], lost, changed })),
    );
  return [
    make(
      "table",
      {},
      make("thead", {}, make("tr", {}, make("td"), ...top)),
      make("tbody", {}, ...Object.entries(kinds).map(line)),
    ),
    ...takenBack,
  ];
}

export async function backup(refresh) {
  /** @type {Owner.Backups} */
  const { former, most_bytes } = await get("backups");

  async function take() {
    toast(_("Downloaded: {name}", { name: await download("backups/take", "POST") }));
  }

  /** @param {Owner.Checked} checked */
  async function confirm(checked) {
    const question = {
      title: _("Replace all that the box has saved?"),
      body: [
        origin(checked.preview),
        ...comparison(checked.preview),
        make(
          "p",
          {},
          _("A game on the table stops. What the box holds now is kept aside, and you can go back to it here."),
        ),
      ],
      yes: _("Restore"),
      destroys: true,
      act: () => post("restore/confirm", { ticket: checked.ticket }),
    };
    if (!(await ask(question))) return post("restore/cancel");
    await refresh();
    toast(_("The backup is restored."));
  }

  async function fromFile(file) {
    requireSize(file, most_bytes);
    await confirm(await upload("restore/upload", file));
  }

  async function remove(name) {
    const question = {
      title: _("Delete this former store?"),
      body: [make("p", {}, _("This cannot be undone. Backups that you have downloaded still hold what they held."))],
      yes: _("Delete"),
      destroys: true,
      act: () => post("backups/delete", { name }),
    };
    if (await ask(question)) await refresh();
  }

  /** @param {Owner.FormerStore} store */
  function item({ name, why, when: time }) {
    const reason = {
      "before-restore": _("before a restore"),
      "before-gift": _("before it was prepared as a gift"),
      replaced: _("before a file was copied in"),
      damaged: _("damaged or out of date"),
    }[why];
    const goBack = task(async () => confirm(await post("restore/former", { name })));
    return make(
      "li",
      {},
      make("p.grow", {}, `${when(time)}, ${reason}`),
      row(
        button("", goBack, _("Go back to this…")),
        button(".quiet", () => remove(name), _("Delete")),
      ),
    );
  }

  return [
    heading(_("Backup")),
    make(
      "div.columns",
      {},
      card(
        _("Take a backup"),
        make(
          "p",
          {},
          _("One file holds every game, player, tag and setting. Keep it somewhere safe, in case the SD card fails."),
        ),
        row(action("download", _("Download a backup"), task(take), ".primary")),
        note(_("The box tells the table, since a backup holds the secrets of unfinished games.")),
      ),
      card(
        _("Restore a backup"),
        make("p", {}, _("The box checks the file and shows what it holds. Nothing changes until you agree.")),
        row(...fileButton(action("upload", _("Choose a file…")), fromFile)),
        note(_("Up to {most} MiB.", { most: most_bytes / 2 ** 20 })),
      ),
    ),
    former.length > 0 &&
      card(
        _("Kept aside"),
        note(_("What the box held earlier. Removed players and deleted games are still in these.")),
        list(former.map(item)),
      ),
  ];
}
