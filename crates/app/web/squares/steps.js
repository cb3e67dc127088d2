// The steps of reasoning about a Latin or a magic square.

import { isSameCell, withValue } from "../ui/cells.js";
import { h } from "../ui/dom.js";

/** One square, or those of an orthogonal set, as typed. @typedef {string[][][]} Layers */

/** @param {Layers} layers @param {{cell: Cell, square?: number}} place @param {string} text */
export function withEntry(layers, { cell, square = 1 }, text) {
  return layers.with(square - 1, withValue(layers[square - 1], cell, text));
}

/** @param {Layers} layers @param {SquareStep[]} steps @param {(value: Value) => string} written */
export function afterSteps(layers, steps, written = String) {
  return steps
    .flatMap((step) => step.placed)
    .reduce((known, entry) => withEntry(known, entry, written(entry.value)), layers);
}

/** The cells of the entries that are in one square. @param {{cell: Cell, square?: number}[]} entries @param {number} index From 0. */
export function cellsIn(entries, index) {
  return entries.filter(({ square = 1 }) => square === index + 1).map(({ cell }) => cell);
}

/** @param {SquareStep | undefined} step @param {number} index @param {Cell} cell */
export function pencilMarks(step, index, cell) {
  const marks = step?.candidates?.find(
    ({ square = 1, cell: other }) => square === index + 1 && isSameCell(cell, other),
  );
  return marks?.symbols.join(" ") ?? "";
}

/** A step's text, and its cases with their own steps. @param {SquareStep} step @returns {import("../ui/dom.js").Child[]} */
export function stepWords({ text, cases = [] }) {
  const items = cases.map((tried) =>
    h("li", {}, h("p", {}, tried.text), h("ol", {}, ...tried.steps.map((step) => h("li", {}, ...stepWords(step))))),
  );
  return [h("p", {}, text), items.length > 0 && h("ul", { class: "suppositions" }, ...items)];
}
