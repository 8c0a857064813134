// The layout for a laptop that stands in for the box beside a real board.

import { send } from "/common/connection.js";
import { byId, setData } from "/common/dom.js";

let wanted = false;
let lock = null;

/** Nobody touches the laptop while they think, and its screen must not go dark meanwhile. */
async function keepAwake() {
  lock?.release();
  lock = null;
  if (!wanted || document.hidden) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function wireBoxOnly() {
  byId("box-only").onchange = () => {
    byId("box-only").blur();
    send({ do: "box-only", on: byId("box-only").checked });
  };
  document.addEventListener("visibilitychange", keepAwake);
}

/** @param {Sim.Bench} bench */
export function showBoxOnly({ boxOnly }) {
  byId("box-only").checked = boxOnly;
  setData(document.body, "boxOnly", boxOnly ? "" : null);
  if (wanted === boxOnly) return;
  wanted = boxOnly;
  if (boxOnly) byId("workbench").open = false;
  keepAwake();
}
