// The one dialog: a question before a change, or the reason why something was refused.

import { button, byId, make } from "/common/dom.js";
import { _ } from "/common/words.js";
import { problem } from "./parts.js";

const dialog = byId("dialog");

export function closeDialog() {
  dialog.close();
  dialog.replaceChildren();
}

function open(title, body, buttons, onsubmit) {
  const row = make("div.row.answers", {}, ...buttons);
  dialog.replaceChildren(make("form", { onsubmit }, make("h2", { id: "question" }, title), ...body, row));
  if (!dialog.open) dialog.showModal();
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
    let working = false;
    dialog.oncancel = (event) => working && event.preventDefault();
    dialog.onclose = () => dialog.open || resolve(false);
    open(title, [...body, why], [cancel, confirm], async (event) => {
      event.preventDefault();
      working = cancel.disabled = confirm.disabled = true;
      try {
        await act();
        resolve(true);
        closeDialog();
      } catch (error) {
        why.replaceChildren(problem(error));
      }
      working = cancel.disabled = confirm.disabled = false;
    });
    (dialog.querySelector("input[type=text], select") ?? (destroys ? cancel : confirm)).focus();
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
    if (control.ariaBusy) return;
    control.ariaBusy = true;
    try {
      await act();
    } catch (error) {
      if (control.isConnected) tell(_("That did not work"), problem(error));
    }
    control.ariaBusy = null;
  };
}

/** A button that asks for a file. */
export function fileButton(face, act) {
  const input = make("input", { type: "file", hidden: true });
  face.onclick = () => face.ariaBusy || input.click();
  input.onchange = async () => {
    if (input.files.length) await task(() => act(input.files[0]))({ currentTarget: face });
    input.value = "";
  };
  return [face, input];
}
