// The enrolled tags by set, and the list of them as a file.

import { toast } from "/common/connection.js";
import { button, make, named } from "/common/dom.js";
import { _, n_ } from "/common/words.js";
import { download, get, post, requireSize, upload } from "./box.js";
import { ask, fileButton, task } from "./dialog.js";
import { icon } from "./icons.js";
import { action, card, detail, heading, list, row } from "./parts.js";

const opened = new Set();

export async function tags(refresh) {
  /** @type {Owner.Tags} */
  const { sets, most_bytes } = await get("tags");

  /** @param {Owner.Piece} piece @param {string} uid */
  async function forget(piece, uid) {
    const question = {
      title: _("Forget this tag of “{name}”?", { name: piece.name }),
      body: [make("p", {}, _("The box will not know {uid} until it is enrolled again.", { uid }))],
      yes: _("Forget"),
      destroys: true,
      act: () => post("tags/forget", { uid }),
    };
    if (!(await ask(question))) return;
    await refresh();
    toast(_("Saved."));
  }

  /** @param {File} file */
  async function importList(file) {
    requireSize(file, most_bytes);
    /** @type {Owner.TagsPreview} */
    const { added, changed, others, doubts } = await upload("tags/preview", file);
    const doomed = others.map(([set, n]) => make("li", {}, n_("{set}: {n} tag", "{set}: {n} tags", n, { set })));
    const losses = make(
      "div.problem",
      { hidden: true },
      make("p", {}, _("These will be forgotten:")),
      list(doomed, ".tight"),
    );
    const replace = make("input", { type: "checkbox", onchange: () => (losses.hidden = !replace.checked) });
    const question = {
      title: _("Import {name}?", { name: file.name }),
      body: [
        make("p", {}, _("Each tag in the list gets the piece that the list names.")),
        make("p", {}, _("New: {added}. Changed: {changed}.", { added, changed })),
        doubts.length > 0 && make("p", {}, _("Some numbers look unlike a reader’s. Check those tags on the box.")),
        ...doubts.map(detail),
        others.length > 0 && make("label.choice", {}, replace, _("Forget all other tags")),
        losses,
      ],
      yes: _("Import"),
      act: () => upload(`tags/import${replace.checked ? "?replace" : ""}`, file),
    };
    if (!(await ask(question))) return;
    await refresh();
    toast(_("Saved."));
  }

  /** @param {Owner.Piece} piece */
  function item(piece) {
    const tag = (uid) =>
      make(
        "p.tag",
        {},
        make("code", {}, uid),
        named(
          button(".tool", () => forget(piece, uid), icon("remove")),
          `${_("Forget")}: ${uid}`,
        ),
      );
    const uids = piece.uids.length ? piece.uids.map(tag) : [make("p.faint", {}, _("no tag"))];
    return make("li", {}, make("p.grow", {}, piece.name), make("div", {}, ...uids));
  }

  /** @param {Owner.PieceSet} set */
  function pieceSet({ name, pieces }) {
    const tagged = pieces.filter((piece) => piece.uids.length).length;
    const count = make(
      tagged === pieces.length ? "span.badge.whole" : "span.badge",
      {},
      `${tagged} / ${pieces.length}`,
    );
    const ontoggle = ({ target }) => (target.open ? opened.add(name) : opened.delete(name));
    const summary = make("summary", {}, make("span.grow", {}, name), count);
    return make("details", { open: opened.has(name), ontoggle }, summary, list(pieces.map(item), ".tight"));
  }

  const titles = new Set(sets.map((set) => set.game));
  return [
    heading(_("Tags"), _("To enrol pieces, choose “Settings”, then “Tags” on the box.")),
    row(
      action(
        "download",
        _("Download the list"),
        task(() => download("tags/export")),
      ),
      ...fileButton(action("upload", _("Import a list…")), importList),
    ),
    ...[...titles].map((game) => card(game, make("div", {}, ...sets.filter((set) => set.game === game).map(pieceSet)))),
  ];
}
