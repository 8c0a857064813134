// The league and its charts, as `liftboy stats --html` writes them, in any of the box's languages.

import { state } from "/common/connection.js";
import { SVG, fillSelect, make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { download, get } from "./box.js";
import { task } from "./dialog.js";
import { action, card, field, heading, row } from "./parts.js";

const HTML = "http://www.w3.org/1999/xhtml";

function build(node, outerSpace) {
  if (typeof node === "string") return node;
  const [tag, attributes, children] = node;
  const space = tag === "svg" ? SVG : outerSpace;
  const element = document.createElementNS(space, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map((child) => build(child, space)));
  return element;
}

export async function league(_refresh, asked) {
  const { names } = state.languages;
  const language = Object.keys(names).includes(asked) ? asked : state.language;
  /** @type {Owner.League} */
  const { nodes } = await get(`league/${language}`);

  // A shadow root keeps its style sheet to itself.
  const boards = make("div.league", { lang: language, hidden: true });
  const root = boards.attachShadow({ mode: "open" });
  root.append(...nodes.map((node) => build(node, HTML)));
  const reveal = () => (boards.hidden = false);
  root.prepend(make("link", { rel: "stylesheet", href: "/owner/league.css", onload: reveal, onerror: reveal }));

  const select = make("select", { id: "language", onchange: () => (location.hash = `league/${select.value}`) });
  const save = (kind, label) =>
    action(
      "download",
      label,
      task(() => download(`league/${language}/${kind}`)),
    );
  return [
    heading(_("League")),
    boards,
    card(
      _("Take it along"),
      field(_("Language of the league"), fillSelect(select, Object.entries(names), language)),
      row(save("html", _("Web page")), save("csv", _("Spreadsheet")), save("json", "JSON")),
    ),
  ];
}
