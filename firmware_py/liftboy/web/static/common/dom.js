// Builds elements. Text only ever goes in as text, so a player's name cannot become markup.

/** @template {string} Id @param {Id} id of an element that the page has */
export const byId = (id) => /** @type {ElementWithId<Id>} */ (document.getElementById(id));

/**
 * `make("p.note.wide", {hidden: true, role: "alert", data: {seat: 2}}, "text", child)`
 * @template {string} Selector
 * @param {Selector} selector @param {Properties} properties @param {Child[]} children
 * @returns {ElementFor<Selector>}
 */
export function make(selector, { data = {}, ...properties } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    // Older browsers have no properties for these.
    if (name === "role" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else Reflect.set(element, name, value);
  }
  for (const [name, value] of Object.entries(data)) setData(element, name, value);
  element.append(...nodes(children));
  return /** @type {ElementFor<Selector>} */ (element);
}

/** Leaves out what a false condition gave, but not the number 0. @param {Child[]} children */
function nodes(children) {
  return children
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/** As `replaceChildren`, which older browsers lack. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.textContent = "";
  element.append(...nodes(children));
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
export function setData(element, name, value) {
  if (value === null || value === undefined) delete element.dataset[name];
  else element.dataset[name] = String(value);
}

/** @param {string} classes @param {((event: any) => unknown) | null} onclick @param {Child[]} children */
export function button(classes, onclick, ...children) {
  const element = make(`button${classes}`, { type: "button", onclick }, ...children);
  return /** @type {HTMLButtonElement} */ (element);
}

/**
 * Gives an element the name that a screen reader says.
 * @type {<Named extends Element>(element: Named, label: string) => Named}
 */
export function named(element, label) {
  if (element.tagName !== "BUTTON") element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/** @param {HTMLSelectElement} select @param {(string | number)[][]} choices @param {string | number} [value] */
export function fillSelect(select, choices, value) {
  fill(select, ...choices.map(([value, text]) => make("option", { value }, text)));
  if (value !== undefined) select.value = String(value);
  return select;
}

export const SVG = "http://www.w3.org/2000/svg";

/**
 * A drawing of one path in a square of 24, which a screen reader skips.
 * @param {string} classes @param {string} path
 */
export function lineDrawing(classes, path) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("class", classes);
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return drawing;
}

const drawnFrom = new WeakMap();

/**
 * Rebuilds only on a change, which spares the focus, a click under way and a screen reader.
 * @param {Element} element @param {unknown} facts @param {() => Child[]} build
 */
export function redraw(element, facts, build) {
  const key = JSON.stringify([document.documentElement.lang, facts]);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  fill(element, ...build().filter(Boolean));
  return true;
}

const FOLLOWED = ["onclick", "onpointerdown", "onchange", "oninput", "onsubmit"];

/**
 * Makes the element hold these children, keeping those that are alike. That spares the focus, typed
 * text, a touch under way and an animation. A new class or `data-key` makes a new element.
 * @param {Element} element @param {Child[]} children
 */
export function update(element, children) {
  const wanted = nodes(children.filter(Boolean));
  wanted.forEach((fresh, index) => {
    const old = element.childNodes[index];
    if (!old) element.append(fresh);
    else if (old instanceof Element && fresh instanceof Element && isAlike(old, fresh))
      refresh(old, fresh);
    else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  });
  for (const extra of [...element.childNodes].slice(wanted.length)) extra.remove();
}

/** @param {Element} old @param {Element} fresh */
function isAlike(old, fresh) {
  const marks = ["class", "data-key"];
  return (
    old.nodeName === fresh.nodeName &&
    marks.every((name) => old.getAttribute(name) === fresh.getAttribute(name))
  );
}

/** @param {Element} old @param {Element} fresh */
function refresh(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of FOLLOWED) Reflect.set(old, name, Reflect.get(fresh, name));
  const chosen = Reflect.get(fresh, "value");
  update(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement && old.value !== chosen) old.value = chosen;
}
