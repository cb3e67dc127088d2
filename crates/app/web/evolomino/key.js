// Says what the signs on a board mean.

import { t } from "../core/language.js";
import { h } from "../ui/dom.js";
import { highlightNames } from "./board.js";
import { picture } from "./picture.js";

/** @param {string} words @param {string} clue @param {string} mark @param {Highlights} highlights */
export function keyEntry(words, clue, mark, highlights = {}) {
  return h("li", {}, picture("", { clues: [clue], arrows: [] }, [mark], highlights), words);
}

/** The highlights that are in use. @param {Highlights} highlights @param {Partial<Record<HighlightName, string>>} names */
export function key(highlights, names = {}, remark = "") {
  const entries = Object.entries({ ...highlightNames(), ...names }).flatMap(([name, words]) =>
    highlights[/** @type {HighlightName} */ (name)]?.length ? keyEntry(words, ".", ".", { [name]: [[1, 1]] }) : [],
  );
  if (highlights.shares) {
    const words = t("per cent of the solutions with a square there", "por cento das soluções com um quadrado ali");
    entries.push(keyEntry(words, ".", ".", { shares: [["40"]] }));
  }
  return entries.length > 0 && h("ul", { class: "key" }, ...entries, remark && h("li", {}, remark));
}
