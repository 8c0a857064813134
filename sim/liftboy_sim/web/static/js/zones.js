// Draws a view's zones as the phones do, with their script and their style sheets.

import { zone } from "/box/js/picture.js";
import { make } from "/common/dom.js";

const SIZES = `h3 { margin: 0 0 2px; font-size: 14px; } .tokens { font-size: var(--token); }
  .hand .tokens { display: flex; } * { box-sizing: border-box; }`;

const sheet = new CSSStyleSheet();
const read = async (path) => (await fetch(path)).text();
Promise.all(["/art/pieces.css", "/box/css/pieces.css"].map(read)).then((texts) =>
  sheet.replace([...texts, SIZES].join("\n")),
);

/** A shadow root keeps their classes apart from those of the games' mats. @param {Box.Zone} shown */
export function drawZone(shown) {
  const host = make("div.zone", { data: { key: JSON.stringify(shown) } });
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  root.append(zone(shown));
  return host;
}
