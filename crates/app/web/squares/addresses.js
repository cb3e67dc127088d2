// Squares in an address are JSON.

import { t } from "../core/language.js";
import { Refusal } from "../engine/ask.js";
import { asTexts } from "../ui/cells.js";

/** @param {unknown} rows @returns {rows is PartialSquare} */
function isSquare(rows) {
  const isValue = (/** @type {unknown} */ value) => value === null || typeof value !== "object";
  const isRow = (/** @type {unknown} */ row) =>
    Array.isArray(row) && Array.isArray(rows) && row.length === rows.length && row.every(isValue);
  return Array.isArray(rows) && rows.length > 0 && rows.every(isRow);
}

/** @param {string} text @returns {unknown} */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** One square, or several of one order. @param {string} text @param {number} maxOrder */
export function squaresIn(text, maxOrder) {
  const value = parsed(text);
  const squares = isSquare(value) ? [value] : value;
  if (
    !Array.isArray(squares) ||
    !squares.length ||
    !squares.every((square) => isSquare(square) && square.length === squares[0].length)
  ) {
    throw new Refusal(
      t(
        "its square is cut off or damaged: copy the whole address again",
        "o quadrado está cortado ou danificado: copie de novo o endereço inteiro",
      ),
    );
  }
  requireOrder(squares[0].length, maxOrder);
  return squares.map(asTexts);
}

/** @param {number} order @param {number} maxOrder */
export function requireOrder(order, maxOrder) {
  if (order <= maxOrder) return;
  throw new Refusal(
    t(
      `this square has order ${order}, and this page takes up to ${maxOrder}`,
      `este quadrado tem ordem ${order}, e esta página aceita até ${maxOrder}`,
    ),
  );
}
