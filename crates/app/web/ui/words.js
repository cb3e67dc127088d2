// Words that several views use.

import { language, t } from "../core/language.js";

/** @type {Grade[]} */
const GRADES = ["easy", "medium", "hard", "expert"];

/** @param {string} grade */
export function gradeName(grade) {
  return t(grade, { easy: "fácil", medium: "médio", hard: "difícil", expert: "especialista" }[grade] ?? grade);
}

/** @returns {[string, string][]} */
export function gradeOptions() {
  return GRADES.map((grade) => [grade, gradeName(grade)]);
}

/** @param {number[]} sides @returns {[string, string][]} */
export function sizeOptions(sides) {
  return sides.map((side) => [String(side), `${side}×${side}`]);
}

/** @param {Verdict} status */
export function verdictWords(status) {
  return {
    unique: t("There is exactly one solution.", "Há exatamente uma solução."),
    multiple: t("There is more than one solution.", "Há mais de uma solução."),
    infinite: t("There are infinitely many solutions.", "Há infinitas soluções."),
    solved: t("Here is a solution.", "Aqui está uma solução."),
    none: t("There is no solution.", "Não há solução."),
    unknown: t(
      "The search ended before it could tell. That does not mean that there is no solution.",
      "A busca terminou sem conclusão. Isso não quer dizer que não haja solução.",
    ),
  }[status];
}

/** @param {string} status @returns {import("./status.js").Mood} */
export function moodOf(status) {
  return ["unique", "found", "solved"].includes(status) ? "good" : status === "none" ? "bad" : "";
}

/** Why the engine has found nothing. @param {{status: string, reason?: string}} reply */
export function whyNot({ status, reason }) {
  return `${status === "none" ? t("Impossible", "Impossível") : t("Not found", "Não encontrado")}: ${reason}.`;
}

/** @param {string} clause */
export function sentence(clause) {
  // A cell's name, such as r1c2, keeps its small letter.
  const begun = /^\p{Ll}\d/u.test(clause) ? clause : clause.charAt(0).toUpperCase() + clause.slice(1);
  return /[.!?]$/.test(begun) ? begun : `${begun}.`;
}

/** @param {Cell} cell */
export function cellName([row, column]) {
  return t(`Row ${row}, column ${column}`, `Linha ${row}, coluna ${column}`);
}

/** @param {number} index From 0. */
export function squareName(index) {
  return t(`Square ${index + 1}`, `Quadrado ${index + 1}`);
}

/** @param {number} index From 0. */
export function solutionName(index) {
  return t(`Solution ${index + 1}`, `Solução ${index + 1}`);
}

/** @param {Value} count */
export function countWords(count) {
  return BigInt(count).toLocaleString(language());
}

export function cellNamesKey() {
  return t("r2c3 is row 2, column 3", "l2c3 é a linha 2, coluna 3");
}

export function solvedWords() {
  return t("Solved! Every rule is kept.", "Resolvido! Todas as regras foram cumpridas.");
}

export function rightSoFarWords() {
  return t("Everything is right so far.", "Até aqui, está tudo certo.");
}

export function makingWords() {
  return t("Making a puzzle…", "Criando um problema…");
}

/** @param {{count: Value, stopped?: string}} reply */
export function unfinishedCountWords({ count, stopped }) {
  const bound = t(`There are at least ${countWords(count)}.`, `Há pelo menos ${countWords(count)}.`);
  return stopped === "time-limit"
    ? `${bound} ${t("The time ran out before the count was finished.", "O tempo acabou antes do fim da contagem.")}`
    : `${bound} ${t("The count was not finished.", "A contagem não terminou.")}`;
}
