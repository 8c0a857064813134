// The card on which the owner sends the maker's update file.

import { state } from "/common/connection.js";
import { make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { waiting } from "../door.js";
import { get, requireSize, upload } from "./box.js";
import { fileButton } from "./dialog.js";
import { action, card, note, row } from "./parts.js";

export async function updateCard() {
  /** @type {Owner.Updating} */
  const { available, last, most_bytes } = await get("update");
  if (!available) return card(_("Update"), note(_("This box takes no update files.")));
  if (state.me.asking) return card(_("Update"), waiting());

  /** The box then has a request with a code, for which the page is drawn afresh. @param {File} file */
  async function send(file) {
    requireSize(file, most_bytes);
    await upload("update/upload", file);
  }

  return card(
    _("Update"),
    make("p", {}, _("The box’s maker can send you an update file. The box checks it, and asks before it installs it.")),
    row(...fileButton(action("upload", _("Choose a file…")), send)),
    last && note(last),
  );
}
