// Taking a backup, and restoring one or a store that an earlier restore put aside.

import { toast } from "/common/connection.js";
import { button, make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { download, get, post, requireSize, upload } from "./box.js";
import { ask, fileButton, task } from "./dialog.js";
import { action, card, heading, list, note, row, when } from "./parts.js";

/** @param {Owner.Checked} checked */
function comparison({ box, backup }) {
  /** @param {keyof Owner.Counts} kind */
  const line = (kind, label) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, label),
      make("td", {}, box ? box[kind] : "?"),
      make("td", {}, backup[kind]),
    );
  const top = [_("Now"), _("Afterwards")].map((name) => make("th", { scope: "col" }, name));
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, make("td"), ...top)),
    make("tbody", {}, line("games", _("Games")), line("players", _("Players")), line("tags", _("Tags"))),
  );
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
        comparison(checked),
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

  /** @param {Owner.FormerStore} store */
  function item({ name, when: time }) {
    const goBack = task(async () => confirm(await post("restore/former", { name })));
    return make("li", {}, make("p.grow", {}, when(time)), button("", goBack, _("Go back to this…")));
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
      card(_("Kept aside"), note(_("What the box held before each restore.")), list(former.map(item))),
  ];
}
