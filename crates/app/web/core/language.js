// Each text stands in both languages where it is used, so neither can be forgotten.

import { load, save } from "./storage.js";

const KEY = "quadrat:language";

/** @typedef {"en" | "pt"} Language */

/** The first of these that the page has: the choice, the choice in storage of version 1, the browser's. */
const wishes = [load(KEY), load("quadrat")?.language, ...navigator.languages];
/** @type {Language} */
let current = wishes.map((tag) => String(tag).slice(0, 2)).find((tag) => tag === "en" || tag === "pt") ?? "en";

export function language() {
  return current;
}

/** @param {Language} chosen */
export function setLanguage(chosen) {
  current = chosen;
  save(KEY, chosen);
}

/** @param {string} english @param {string} portuguese */
export function t(english, portuguese) {
  return current === "pt" ? portuguese : english;
}
