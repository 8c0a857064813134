// The pages' words. They stand in English where they are used, and are extracted from there.
//
// In a script: `_("…")` and `n_("…", "…", n)`, as in Python. In HTML: the text of an element that
// has `data-say`, and the value of `data-label`, which becomes the element's `aria-label`.

/** @typedef {Record<string, unknown>} Values for the `{fields}` of a sentence */

const FIELD = /\{(\w+)\}/g;

/**
 * By the English. A plural has a form for each count from 0, and its last serves all higher counts.
 * @type {Record<string, string | string[]>}
 */
let catalogue = {};

/** @param {string} code */
export async function useLanguage(code) {
  catalogue = await (await fetch(`/words/${code}.json`)).json();
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-say]")) {
    const english = element.getAttribute("data-say") || element.textContent;
    element.setAttribute("data-say", english);
    element.textContent = translate(english);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", translate(String(element.getAttribute("data-label"))));
  }
}

/** @param {string} pattern @param {Values} values */
function filled(pattern, values) {
  return pattern.replace(FIELD, (field, name) => (name in values ? String(values[name]) : field));
}

/**
 * For a message that is marked somewhere else, such as in Python.
 * @param {string} message @param {Values} values
 */
export function translate(message, values = {}) {
  const found = catalogue[message];
  return filled(typeof found === "string" ? found : message, values);
}

export const _ = translate;

/** @param {string} singular @param {string} plural @param {number} n @param {Values} values */
export function n_(singular, plural, n, values = {}) {
  const found = catalogue[singular];
  const forms = Array.isArray(found) ? found : [plural, singular, plural];
  return filled(forms[Math.min(Math.abs(n), forms.length - 1)], { n, ...values });
}

/**
 * A sentence in parts, with elements in its fields: `phrase(_("{name} rolls"), { name: chip })`.
 * @param {string} sentence @param {Record<string, Child | Child[]>} values
 */
export function phrase(sentence, values) {
  const parts = sentence.split(FIELD).map((part, index) => (index % 2 ? values[part] : part));
  return /** @type {Child[]} */ ([]).concat(...parts);
}

/**
 * A sentence from the box, whose sign for the OK button would show as an emoji.
 * @param {string} text
 */
export const boxText = (text) => text.replace(/🆗/gu, "OK");
