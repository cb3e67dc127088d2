// Shows the engine's numbers and sums.

import { t } from "../core/language.js";
import { fill } from "../ui/dom.js";

/** With the language's decimal mark. @param {Value | null} value */
export function written(value) {
  return String(value ?? "").replace(/(?<=\d)\.(?=\d)/g, t(".", ","));
}

/** @param {PartialSquare} square */
export function writtenSquare(square) {
  return square.map((row) => row.map(written));
}

/** The fields that give typed cells to the engine. Only an empty cell is a blank. @param {string[][]} cells */
export function inputOf(cells) {
  return { input: JSON.stringify(cells), zero: "value" };
}

/** @param {number} index In the engine's order of lines. @param {number} order */
function lineName(index, order) {
  if (index < order) return t(`row ${index + 1}`, `linha ${index + 1}`);
  if (index < 2 * order) return t(`column ${index - order + 1}`, `coluna ${index - order + 1}`);
  return index === 2 * order ? t("diagonal", "diagonal principal") : t("anti-diagonal", "diagonal secundária");
}

/** @param {import("../squares/entry-grid.js").EntryGrid} grid @param {LineSum[]} lines */
export function showSums(grid, lines) {
  const order = lines.length / 2 - 1;
  lines.forEach(({ sum, full, right }, index) => {
    const output = grid.sums[index];
    const arrow = ["↘", "↗"][index - 2 * order] ?? "";
    const isUnbegun = !full && sum === 0;
    fill(output, isUnbegun ? "" : `${arrow}${written(sum)}${right === null ? "" : right ? " ✓" : " ✗"}`);
    output.className = right === null ? "" : right ? "good" : "bad";
    output.ariaLabel = t(`Sum of ${lineName(index, order)}`, `Soma da ${lineName(index, order)}`);
  });
}

/** @param {string} numbers As the engine names them. @param {boolean} isAssumed */
export function numbersWords(numbers, isAssumed = false) {
  if (numbers === "any") return t("Any numbers are allowed.", "Vale qualquer número.");
  const list = numbers.replaceAll("..", t(" to ", " a "));
  return isAssumed
    ? t(`The numbers are taken to be ${list}.`, `Supõe-se que os números sejam ${list}.`)
    : t(`The numbers are ${list}, each used once.`, `Os números são ${list}, cada um usado uma vez.`);
}
