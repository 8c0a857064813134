// Joins the parts of the page to the connection.

import { connect, send, state } from "/common/connection.js";
import { byId, fillSelect, setData } from "/common/dom.js";
import { ignoreDoubleTaps } from "/common/double-tap.js";
import { _ } from "/common/words.js";
import { showBoxOnly, wireBoxOnly } from "./box-only.js";
import { showButtons, wireButtons } from "./buttons.js";
import { play, silence, wireBuzzer } from "./buzzer.js";
import { showAdvice, uncoverPieces } from "./coach.js";
import { showKeypads, wireKeypads } from "./keypads.js";
import { showLobby } from "./lobby.js";
import { layMat, showMat } from "./mat.js";
import { showMenu, wireMenu } from "./menu.js";
import { showConfetti } from "./motion.js";
import { showScreen } from "./oled.js";
import { dropStalePick, wirePieceInput } from "./piece-input.js";
import { forgetPieces, showPieces } from "./pieces.js";
import { showReport } from "./report.js";
import { showHints } from "./seating.js";
import { showTray } from "./tray.js";
import { showWindows } from "./windows.js";
import {
  fillWorkbenchMenus,
  showTraffic,
  showWorkbench,
  watch,
  wireWorkbench,
} from "./workbench.js";

const BANNER_MS = 6000;

let choosing = false; // the games' cards cover whatever the box is at

function showTable() {
  const { table, bench, advice } = state;
  const occupied = Boolean(table || (advice.name && advice.name !== "asleep"));
  choosing &&= occupied;
  byId("lobby").hidden = occupied && !choosing;
  byId("coach").hidden = !occupied || choosing;
  byId("mat").hidden = !table || choosing;
  byId("new-game").hidden = !occupied;
  byId("new-game").textContent = choosing ? _("Back to the game") : _("New game");
  byId("chores").checked = bench.chores;
  byId("chores-switch").hidden = Boolean(table?.plain); // a plain table has no chores
  byId("tools").hidden = bench.chores;
  if (!table || choosing || layMat(table)) forgetPieces();
  if (table && !choosing) showPieces(table, () => showMat(table, state.lexicon));
  byId("unsaved").hidden = bench.tableSaved;
  showReport(table);
  showTray(state);
  dropStalePick();
  uncoverPieces();
}

function decline(why) {
  if (byId("seating").open) {
    byId("seating-problem").textContent = why;
    return;
  }
  Object.assign(byId("declined"), { textContent: why, hidden: false });
  setTimeout(() => (byId("declined").hidden = true), BANNER_MS);
}

/** @param {Changes} changes */
function changed(changes) {
  /** @param {(keyof Changes)[]} parts */
  const any = (...parts) => [...parts, "lexicon", "declined"].some((part) => part in changes);
  if (any()) {
    fillSelect(byId("language"), Object.entries(state.lexicon.languages), state.language);
    fillWorkbenchMenus(state.lexicon);
  }
  if (changes.started) {
    choosing = false;
    byId("seating").close();
    scrollTo(0, 0);
  }
  if (any("bench")) showBoxOnly(state.bench);
  if (any("screen")) showScreen(state.screen);
  if (any("down", "advice")) showButtons(state);
  if (any("advice", "table", "bench")) showAdvice(state);
  if (any("advice", "table", "players")) showLobby(state);
  if (any("table", "advice", "bench", "secrets", "started")) showTable();
  if (any("menu", "table", "bench")) showMenu(state);
  if (any("remotes", "table")) showWindows(state);
  if (any("remotes", "table", "bench")) showKeypads(state);
  if (changes.hints) showHints(changes.hints);
  if (changes.table) showConfetti(changes.table);
  if (any("bench")) showWorkbench(state.bench);
  if (changes.tones) play(changes.tones, state.bench.tempo);
  if (changes.traffic) showTraffic(changes.traffic);
  if (changes.declined) decline(changes.declined);
  setData(document.body, "ready", "");
  if ("lost" in changes) showLost(state.lost);
}

function showLost(lost) {
  for (const part of document.querySelectorAll("main, nav")) part.inert = lost;
  if (lost) silence();
  else watch();
}

ignoreDoubleTaps(".key, .pad button");
wireBoxOnly();
wireButtons();
wireBuzzer();
wireKeypads();
wireMenu();
wirePieceInput();
wireWorkbench();
byId("language").onchange = () => send({ do: "language", code: byId("language").value });
byId("chores").onchange = () => send({ do: "chores", on: byId("chores").checked });
byId("tidy").onclick = () => send({ do: "tidy" });
for (const button of document.querySelectorAll("[data-command]")) {
  button.addEventListener("click", () => {
    choosing = false;
    showTable();
  });
}
byId("x-ray").onchange = showTable;
byId("new-game").onclick = () => {
  choosing = !choosing;
  showTable();
};
connect(changed);
