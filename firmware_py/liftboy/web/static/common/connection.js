// The connection to a server: what it last said of each part, and a way to send it commands.

import { byId, setData } from "./dom.js";
import { boxText, useLanguage } from "./words.js";

const RETRY_MS = [100, 500, 1000, 2000];
const SILENCE_MS = 10000; // a server says something every four seconds
const OPENING_MS = 4000;
const TOAST_MS = 4000;

/**
 * The server's parts, and two of the page's own. `sending` has the commands that the box has not
 * answered yet, oldest first. `lost` is true while there is no connection, and then nothing is
 * sending: the box may or may not have had those commands, and its next message says what it holds.
 */
export const state = /** @type {State} */ (/** @type {unknown} */ ({ sending: [], lost: false }));

/** @type {WebSocket | undefined} */
let socket;
let address = "";
/** @type {(changes: Changes) => void} */
let onChange;
let sentCount = 0; // on this socket, whose server counts what it has answered
let failures = 0;
let timer = 0;
let toastTimer = 0;
let inOrder = Promise.resolve();

/**
 * Nothing is queued while the box is away: a late touch would answer a view that has gone.
 * @param {Command} command
 */
export function send(command) {
  if (!socket || socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(command));
  sentCount++;
  apply({ sending: [...state.sending, command] });
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

/**
 * Calls `changed` with the parts that changed, and keeps trying for as long as the page is open.
 * Each new socket brings every part afresh, and `lost: false`.
 * @param {(changes: Changes) => void} changed
 */
export function connect(changed, path = "/live") {
  address = `ws://${location.host}${path}`;
  onChange = changed;
  // A phone that slept may have lost its socket without being told.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  open();
}

/** @param {number} ms @param {() => void} action */
function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

function hangUp() {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

function open() {
  hangUp();
  const opened = (socket = new WebSocket(address));
  sentCount = 0;
  let news = /** @type {Changes} */ ({ lost: false, sending: [] });
  opened.onclose = lose;
  opened.onmessage = ({ data }) => {
    const message = { ...news, ...JSON.parse(data) };
    news = {};
    failures = 0;
    after(SILENCE_MS, lose);
    inOrder = inOrder.then(() => receive(message, opened)).catch(console.error);
  };
  after(OPENING_MS, lose);
}

function lose() {
  hangUp();
  after(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)], open);
  if (!state.lost) apply({ lost: true, sending: [] });
}

/** @param {Changes & {beat?: boolean, answered?: number}} message @param {WebSocket} from */
async function receive({ beat, answered, ...changes }, from) {
  if (changes.language && changes.language !== state.language) {
    try {
      await useLanguage(changes.language);
    } catch {
      if (from === socket) lose();
    }
  }
  if (from !== socket) return;
  if (answered) {
    const waiting = sentCount - answered;
    changes.sending = waiting ? state.sending.slice(-waiting) : [];
  }
  if (changes.refused) toast(boxText(changes.refused));
  if (Object.keys(changes).length) apply(changes);
}

/** @param {Changes} changes */
function apply(changes) {
  Object.assign(state, changes);
  setData(document.body, "lost", state.lost ? "" : null);
  setData(document.body, "sending", state.sending.length ? "" : null);
  if (state.language) onChange(changes); // before the first message, there is nothing to draw
}
