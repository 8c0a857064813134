// The one dialog: a question before a change, or the reason why something was refused.

import { button, byId, fill, make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { problem } from "./parts.js";

const dialog = byId("dialog");

/** @type {{opener: Element | null, onClosed: () => void} | null} */
let shown = null;

// iOS 12 has no showModal(), so the focus and the Escape key are seen to here.
document.addEventListener("focusin", ({ target }) => {
  if (shown && !dialog.contains(/** @type {Node} */ (target))) dialog.querySelector("input, select, button").focus();
});
addEventListener("keydown", ({ key }) => key === "Escape" && shown && dialog.querySelector(".answers button").click());

export function closeDialog() {
  if (!shown) return;
  const { opener, onClosed } = shown;
  shown = null;
  dialog.removeAttribute("open");
  fill(dialog);
  if (opener instanceof HTMLElement) opener.focus();
  onClosed();
}

/** The first of the buttons is the one that closes it. */
function open(title, body, buttons, onsubmit, onClosed = () => {}) {
  closeDialog();
  shown = { opener: document.activeElement, onClosed };
  const row = make("div.row.answers", {}, ...buttons);
  fill(dialog, make("form", { onsubmit }, make("h2", { id: "question" }, title), ...body, row));
  dialog.setAttribute("open", "");
}

/**
 * `act` does it, and a refusal shows in the dialog, which stays open. Gives whether it was done.
 * A question that destroys something starts on Cancel, so that a stray Enter does no harm.
 */
export function ask({ title, body, yes, destroys = false, act }) {
  return new Promise((resolve) => {
    const why = make("div");
    const cancel = button(".quiet", closeDialog, _("Cancel"));
    const confirm = make(destroys ? "button.danger" : "button.primary", {}, yes);
    async function submit(event) {
      event.preventDefault();
      cancel.disabled = confirm.disabled = true;
      try {
        await act();
        resolve(true);
        closeDialog();
      } catch (error) {
        fill(why, problem(error));
      }
      cancel.disabled = confirm.disabled = false;
    }
    open(title, [...body, why], [cancel, confirm], submit, () => resolve(false));
    (dialog.querySelector("input[type=text], select") || (destroys ? cancel : confirm)).focus();
  });
}

export function tell(title, ...body) {
  const close = button(".primary", closeDialog, _("Close"));
  open(title, body, [close]);
  close.focus();
}

/** For a button: shows that it works, ignores a second touch meanwhile, and tells of a refusal. */
export function task(act) {
  return async ({ currentTarget: control }) => {
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await act();
    } catch (error) {
      if (control.isConnected) tell(_("That did not work"), problem(error));
    }
    control.removeAttribute("aria-busy");
  };
}

/** A button that asks for a file. */
export function fileButton(face, act) {
  const input = make("input", { type: "file", hidden: true });
  face.onclick = () => face.hasAttribute("aria-busy") || input.click();
  input.onchange = async () => {
    const [file] = input.files || [];
    if (file) await task(() => act(file))({ currentTarget: face });
    input.value = "";
  };
  return [face, input];
}
