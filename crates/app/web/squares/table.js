// Squares to look at.

import { at, includes } from "../ui/cells.js";
import { box, h, scrolling } from "../ui/dom.js";

/** Above this order a table has too many cells to lay out at once, and plain text takes its place. */
const MAX_TABLE_ORDER = 30;

/** Sizes the cells for the longest text, so that none is cut off. @param {HTMLElement} table @param {string[]} texts @param {number} columns */
export function fitCells(table, texts, columns) {
  const longest = texts.reduce((most, text) => Math.max(most, [...text].length), 1);
  table.style.setProperty("--longest", String(longest));
  table.style.setProperty("--columns", String(columns));
}

/** @param {PartialSquare} square @param {string} caption @param {(cell: Cell) => string} [classOf] */
export function squareTable(square, caption, classOf = () => "") {
  if (square.length > MAX_TABLE_ORDER) return asText(square, caption);
  const cell = (/** @type {Cell} */ place) =>
    h("td", { class: classOf(place) }, h("bdi", {}, String(at(square, place) ?? "")));
  const rows = square.map((row, r) => h("tr", {}, ...row.map((_, c) => cell([r + 1, c + 1]))));
  const table = h("table", { class: "square" }, h("caption", {}, caption), h("tbody", {}, ...rows));
  fitCells(
    table,
    square.flat().map((value) => String(value ?? "")),
    square[0].length,
  );
  return square.length > 6 || Number(table.style.getPropertyValue("--longest")) > 3 ? scrolling(caption, table) : table;
}

/** @param {PartialSquare} square @param {string} caption */
function asText(square, caption) {
  const texts = square.map((row) => row.map((value) => String(value ?? ".")));
  const width = texts.flat().reduce((most, text) => Math.max(most, text.length), 1);
  const lines = texts.map((row) => row.map((text) => text.padStart(width)).join(" "));
  return scrolling(caption, h("p", { class: "help" }, caption), h("pre", {}, lines.join("\n")));
}

/** @param {import("../ui/dom.js").Child[]} tables */
export function gallery(...tables) {
  return box("gallery", ...tables);
}

/** Squares in one grid. @param {PartialSquare[]} squares */
export function superimposed(squares) {
  const gap = squares.flat(2).every((value) => String(value ?? "").length <= 1) ? "" : " ";
  // Each symbol is isolated, so that Hebrew letters keep their places.
  const isolated = (/** @type {Value | null} */ value) =>
    /[\u0590-\u08ff]/.test(String(value)) ? `\u2066${value}\u2069` : (value ?? "·");
  return squares[0].map((row, r) => row.map((_, c) => squares.map((square) => isolated(square[r][c])).join(gap)));
}

/** The class of each cell, from lists of cells by class. @param {Record<string, Cell[] | undefined>} lists */
export function classes(lists) {
  return (/** @type {Cell} */ cell) =>
    Object.keys(lists)
      .filter((name) => includes(lists[name], cell))
      .join(" ");
}
