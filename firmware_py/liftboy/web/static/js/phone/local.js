// What only this phone knows: the name that was picked, and what it has open.

const NAME = "liftboy-name";

function remembered() {
  try {
    return localStorage.getItem(NAME) || undefined;
  } catch {
    return undefined; // the browser keeps nothing for this site
  }
}

export const local = {
  /** Null for a guest, and undefined until it is picked. @type {string | null | undefined} */
  name: remembered(),
  opened: false, // a hand that was closed is open, to change a sealed choice or to name a card
  menu: false,
};

let redraw = () => {};

/** @param {() => void} draw */
export function onLocalChange(draw) {
  redraw = draw;
}

/** @param {Partial<typeof local>} changes */
export function change(changes) {
  Object.assign(local, changes);
  redraw();
}

/** @param {string | null | undefined} name */
export function pickName(name) {
  try {
    if (name) localStorage.setItem(NAME, name);
    else localStorage.removeItem(NAME);
  } catch {
    // It will be asked for again next time.
  }
  change({ name });
}
