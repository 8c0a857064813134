// Faults, settings and the traffic on the wires. Secrets are asked for only while it is open.

import { send } from "/common/connection.js";
import { byId, fillSelect } from "/common/dom.js";
import { _ } from "/common/words.js";

const LINES_KEPT = 200;
const REDRAW_MS = 400; // nobody reads faster, and laying out the lines is slow
const wires = [...byId("workbench").querySelectorAll("input")].filter(
  ({ dataset }) => dataset.wire,
);
/** @type {Record<string, {seconds: number, words: string, times: number}[]>} */
const traffic = { serial: [], i2c: [] };
let drawing = null;

export function watch() {
  send({ do: "watch", on: byId("workbench").open });
}

export function wireWorkbench() {
  byId("workbench").ontoggle = watch;
  for (const wire of wires) {
    wire.onchange = () => send({ do: "wire", device: wire.dataset.wire, on: wire.checked });
  }
  byId("bounce").onchange = () => send({ do: "bounce", on: byId("bounce").checked });
  byId("powercut").onclick = () => send({ do: "powercut" });
  byId("kit").onchange = () => send({ do: "kit", kit: byId("kit").value });
  byId("place").onchange = () => send({ do: "wifi", place: byId("place").value });
  byId("speed").onchange = () => send({ do: "speed", times: Number(byId("speed").value) });
  byId("show").onclick = () => send({ do: "show", label: byId("loose").value });
}

/** @param {Sim.Lexicon} lexicon */
export function fillWorkbenchMenus({ speeds, pieces, stranger }) {
  fillSelect(
    byId("speed"),
    speeds.map((times) => [times, `× ${times}`]),
  );
  const names = Object.entries(pieces).map(([label, { name }]) => [label, name]);
  fillSelect(byId("loose"), [...names, [stranger, _("An unknown tag")]]);
}

/** @param {Sim.Bench} bench */
export function showWorkbench({ unplugged, bouncing, kit, place, speed, downloads, scriptEnded }) {
  byId("script-ended").hidden = !scriptEnded;
  for (const wire of wires) wire.checked = !unplugged.includes(String(wire.dataset.wire));
  byId("bounce").checked = bouncing;
  byId("kit").value = kit;
  byId("place").value = place;
  byId("speed").value = String(speed);
  for (const [name, ready] of Object.entries(downloads)) {
    if (ready) byId(name).setAttribute("href", `/${name}`);
    else byId(name).removeAttribute("href");
  }
}

/** @param {State["traffic"]} lines */
export function showTraffic(lines) {
  for (const [seconds, wire, words] of lines) {
    const kept = traffic[wire.startsWith("reader") ? "serial" : "i2c"];
    const last = kept.at(-1);
    if (last && last.words === words) Object.assign(last, { seconds, times: last.times + 1 });
    else kept.push({ seconds, words, times: 1 });
    kept.splice(0, kept.length - LINES_KEPT);
  }
  drawing ??= setTimeout(drawTraffic, REDRAW_MS);
}

function drawTraffic() {
  drawing = null;
  for (const [id, kept] of Object.entries(traffic)) {
    const pane = byId(id);
    const following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 30;
    if (!following) continue; // someone is reading further up
    pane.textContent = kept
      .map(
        ({ seconds, words, times }) =>
          `${seconds.toFixed(3).padStart(9)}  ${words}${times > 1 ? `  ×${times}` : ""}`,
      )
      .join("\n");
    pane.scrollTop = pane.scrollHeight;
  }
}
