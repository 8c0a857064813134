// What the owner's tabs are built from.

import { button, make } from "/common/dom.js";
import { boxText } from "/common/words.js";
import { Refused } from "./box.js";
import { icon } from "./icons.js";

export const heading = (title, lead) =>
  make("div.heading", {}, make("h2", {}, title), lead && make("p.faint", {}, lead));

export const card = (title, ...children) => make("section.card", {}, title && make("h3", {}, title), ...children);

export const list = (items, classes = "") => make(`ul.rows${classes}`, {}, ...items);
export const row = (...children) => make("div.row", {}, ...children);
export const note = (text) => make("p.faint", {}, text);
export const empty = (text) => make("p.empty", {}, make("img", { src: "/img/logo.svg", alt: "" }), text);

export const action = (picture, text, onclick, classes = "") =>
  button(classes, onclick, icon(picture), make("span", {}, text));

/** What the commands would print, which is in English whatever the box speaks. */
export const detail = (text) => text && make("p.detail", { lang: "en" }, text);

export function problem(error) {
  const sentence = make("p", {}, boxText(error.message));
  return make("div.problem", { role: "alert" }, sentence, error instanceof Refused && detail(error.detail));
}

export const field = (label, control) => make("label.field", {}, make("span", {}, label), control);

export const folded = (title, text, lang = "en") =>
  make("details", {}, make("summary", {}, title), make("pre", { lang }, text));

/** From the box's clock, which may have been anything. */
export function when(seconds) {
  const date = new Date(seconds * 1000);
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  const { lang } = document.documentElement;
  const regional = navigator.languages.find((code) => code.startsWith(`${lang}-`) && !code.includes("@"));
  return Number.isNaN(date.getTime()) ? "" : date.toLocaleString(regional || lang, style);
}
