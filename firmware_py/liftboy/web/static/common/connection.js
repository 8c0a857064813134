// The connection to a server: what it last said of each part, and a way to send it commands.

import { byId, setData } from "./dom.js";
import { _, boxText, useLanguage } from "./words.js";

const RETRY_MS = [100, 500, 1000, 2000];
const SILENCE_MS = 10000; // a server says something every four seconds
const OPENING_MS = 4000;
const ANSWER_MS = 5000;
const TOAST_MS = 4000;
const REPLACED = 4000; // the code with which the box closes the oldest of too many tabs

/**
 * The server's parts, and two of the page's own. `sending` has the commands that the box has not
 * answered yet, oldest first. `lost` is true while there is no connection, and then nothing is
 * sending: the box may or may not have had those commands, and its next message says what it holds.
 */
export const state = /** @type {State} */ (/** @type {unknown} */ ({ sending: [], lost: false }));

export let connectedAt = 0;

/** @type {WebSocket | undefined} */
let socket;
let address = "";
/** @type {(changes: Changes) => void} */
let onChange;
let sentCount = 0; // on this socket, whose server counts what it has answered
let failures = 0;
let timer = 0;
let answerTimer = 0;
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
  if (!state.sending.length) answerTimer = setTimeout(lose, ANSWER_MS);
  apply({ sending: [...state.sending, command] });
}

/** One that `lasts` stays until the next, which may be empty. @param {string} text */
export function toast(text, lasts = false) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  if (!lasts) toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

/**
 * Calls `changed` with the parts that changed, and keeps trying for as long as the page is open.
 * Each new socket brings every part afresh, and `lost: false`.
 * @param {(changes: Changes) => void} changed
 */
export function connect(changed, query = "") {
  address = `ws://${location.host}/live?tab=${Math.random()}&${query}`;
  onChange = changed;
  // A phone that slept may have lost its socket without being told.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  open();
  // Until then, a page says what it needs of a browser.
  if (navigator.cookieEnabled) setData(document.body, "started", "");
}

/** @param {number} ms @param {() => void} action */
function after(ms, action) {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
}

function hangUp() {
  clearTimeout(answerTimer);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** Connects afresh. */
export function open() {
  if (!address) return; // it was replaced
  hangUp();
  const opened = (socket = new WebSocket(address));
  sentCount = 0;
  connectedAt = Date.now();
  let news = /** @type {Changes} */ ({ lost: false, sending: [] });
  opened.onclose = ({ code }) => (code === REPLACED ? giveWay() : lose());
  opened.onmessage = ({ data }) => {
    const message = { ...news, ...JSON.parse(data) };
    news = {};
    failures = 0;
    after(SILENCE_MS, lose);
    inOrder = inOrder.then(() => receive(message, opened)).catch(failed);
  };
  after(OPENING_MS, lose);
}

/** A browser may be able to read the scripts, and yet lack what they call. @param {Error} error */
function failed(error) {
  console.error(error);
  setData(document.body, "started", null);
}

/** Connecting again would close the next tab in its turn, and so on for ever. */
function giveWay() {
  hangUp();
  clearTimeout(timer);
  address = "";
  apply({ lost: true, sending: [] });
  byId("lost").textContent = _("A newer tab has replaced this one. Reload it to use it.");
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
    clearTimeout(answerTimer);
    if (waiting) answerTimer = setTimeout(lose, ANSWER_MS);
  }
  if (changes.refused) toast(boxText(changes.refused));
  if (Object.keys(changes).length) apply(changes);
}

/** @param {Changes} changes */
function apply(changes) {
  Object.assign(state, changes);
  setData(document.body, "lost", state.lost ? "" : null);
  const main = document.querySelector("main");
  if (main) main.setAttribute("aria-disabled", String(state.lost));
  setData(document.body, "sending", state.sending.length ? "" : null);
  if (state.language) onChange(changes); // before the first message, there is nothing to draw
}
