// The globe in a page's header, with which this browser takes a language of its own.

import { open, state } from "/common/connection.js";
import { byId, fillSelect, make, update } from "/common/dom.js";
import { _ } from "/common/words.js";
import { icon } from "./icons.js";

/** The choice is kept in a cookie, which only a new socket carries. @param {string} code */
const choose = (code) => fetch(`/language?code=${code}`, { method: "POST" }).then(open, open);

export function showLanguages() {
  const { names, own } = state.languages;
  const select = make("select", {
    onchange: ({ target }) => choose(target.value),
    "aria-label": _("Language"),
  });
  fillSelect(select, [["", _("As on the box")], ...Object.entries(names)], own || "");
  update(byId("own-language"), [select, icon("globe")]);
}
