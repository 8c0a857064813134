// The box's ten buttons, by pointer and by key. Both edges are sent, so the box times a hold.

import { send } from "/common/connection.js";
import { colourName } from "./names.js";

const KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "ok",
  o: "ok",
  Backspace: "back",
  b: "back",
};
const buttons = [...document.querySelectorAll("[data-button]")];
const held = new Map(); // the button under each key or pointer
let pointedAt = null; // the control that a pointer used last

function down(finger, button) {
  if (held.has(finger)) return;
  held.set(finger, button);
  send({ do: "down", button });
}

function up(finger) {
  if (held.has(finger)) send({ do: "up", button: held.get(finger) });
  held.delete(finger);
}

function buttonFor({ key, code, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || target.closest("dialog[open], option")) return null;
  // A control has the keys if Tab led to it. After a click on it, they go on working the box.
  if (pointedAt?.contains(target) || target.closest("dialog")) target = document.body;
  if (target.closest("select")) return null;
  if (key === "Enter" || key === " ") {
    /** @type {HTMLElement | null} */
    const focused = target.closest("button, a, summary, [role=button]");
    if (focused && focused.ariaDisabled !== "true") return focused.dataset.button;
  }
  if (key.startsWith("Arrow") && target.closest("[type=radio], pre")) return null;
  // By position, since the digits of a French keyboard need Shift.
  const digit = /^(?:Digit|Numpad)([1-6])$/.exec(code);
  return digit?.[1] ?? KEYS[key.length === 1 ? key.toLowerCase() : key];
}

export function wireButtons() {
  for (const element of buttons) {
    const { button } = element.dataset;
    element.onpointerdown = (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      down(event.pointerId, button);
    };
    element.onlostpointercapture = (event) => up(event.pointerId);
    element.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
    // Some screen readers click with neither a pointer nor a key.
    element.onclick = (event) => event.detail || send({ do: "press", button });
  }
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") pointedAt = null;
    const button = buttonFor(event);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) down(event.code, button);
  });
  addEventListener("keyup", (event) => {
    if (held.has(event.code)) event.preventDefault();
    up(event.code);
  });
  addEventListener("blur", () => [...held.keys()].forEach(up));
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element) pointedAt = target.closest("select, summary, label, a");
  });
  // A button that the mouse clicks takes no focus, so that Enter goes on meaning OK.
  addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("main button, nav button")))
      return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}

/** @param {State} state */
export function showButtons({ down, advice }) {
  const main = advice.choices.filter((choice) => choice.main);
  for (const element of buttons) {
    const { button, colour } = element.dataset;
    element.classList.toggle(
      "down",
      down.some((held) => held === button),
    );
    element.classList.toggle(
      "wanted",
      main.some((choice) => choice.button === button),
    );
    if (colour) element.setAttribute("aria-label", `${button} ${colourName(colour)}`);
  }
}
