// What a setter's strokes do to a board. Whether the result is a good puzzle is for the engine to say.

import { isSameCell } from "../ui/cells.js";

/** @typedef {[Cell, Cell]} Edge */

/** @param {Cell[][]} arrows @returns {Edge[]} */
function edgesOf(arrows) {
  return arrows.flatMap((arrow) => arrow.slice(1).map((cell, index) => /** @type {Edge} */ ([arrow[index], cell])));
}

/** Joins edges into lines. A loop has no tail, and is left out. @param {Edge[]} edges */
function linesOf(edges) {
  const next = new Map(edges.map(([from, to]) => [String(from), to]));
  const entered = new Set(edges.map(([, to]) => String(to)));
  return edges
    .filter(([from]) => !entered.has(String(from)))
    .map(([tail]) => {
      const line = [tail];
      for (let cell = next.get(String(tail)); cell; cell = next.get(String(cell))) line.push(cell);
      return line;
    });
}

/**
 * Rubs out the edge between two cells, or else draws it. What would branch gives way, and a loop is not closed.
 * @param {Cell[][]} arrows @param {Cell} from @param {Cell} to
 */
export function withStroke(arrows, from, to) {
  const edges = edgesOf(arrows);
  const isBetween = (/** @type {Edge} */ edge) => [from, to].every((end) => edge.some((cell) => isSameCell(cell, end)));
  /** @type {Edge[]} */
  const kept = edges.some(isBetween)
    ? edges.filter((edge) => !isBetween(edge))
    : [...edges.filter(([start, end]) => !isSameCell(start, from) && !isSameCell(end, to)), [from, to]];
  const lines = linesOf(kept);
  return edgesOf(lines).length === kept.length ? lines : arrows;
}

/** Rows cut or padded at the right and the bottom. @param {string[]} signs @param {number} rows @param {number} columns */
export function resizedRows(signs, rows, columns) {
  return Array.from({ length: rows }, (_, row) => (signs[row] ?? "").slice(0, columns).padEnd(columns, "."));
}

/** @param {Board} board @param {number} rows @param {number} columns @returns {Board} */
export function resized({ clues, arrows }, rows, columns) {
  const isInside = (/** @type {Edge} */ edge) => edge.every(([row, column]) => row <= rows && column <= columns);
  return { clues: resizedRows(clues, rows, columns), arrows: linesOf(edgesOf(arrows).filter(isInside)) };
}

/** The marks of a board on which nothing is drawn yet. @param {Board} board */
export function noMarks({ clues }) {
  return clues.map((row) => row.replaceAll("#", "0").replaceAll("O", "1"));
}
