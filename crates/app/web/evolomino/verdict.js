// The editor's verdict on a board. It comes in stages, the quickest first.

import { t } from "../core/language.js";
import { ask } from "../engine/ask.js";
import { cellsWhere } from "../ui/cells.js";
import { countWords, gradeName, moodOf, verdictWords } from "../ui/words.js";

/** Seconds for each search that nobody has asked for, and for one that the setter wants continued. */
export const PATIENCE = { unasked: 4, asked: 120 };

/**
 * @typedef {object} Findings
 * @property {Verdict} status
 * @property {string[]} sentences
 * @property {Highlights} highlights
 * @property {boolean} [isCutShort] Whether more time would tell more.
 */

/**
 * @typedef {object} Question
 * @property {Fields} fields
 * @property {AbortSignal} signal
 * @property {(activity: string) => void} doing
 */

/**
 * The percentage, from 1 to 99, or null if all solutions agree on the cell.
 * @param {Value} part @param {Value} whole
 */
function share(part, whole) {
  if (BigInt(part) === 0n || BigInt(part) === BigInt(whole)) return null;
  return String(Math.max(1, Math.min(99, Math.round((100 * Number(part)) / Number(whole)))));
}

/** @param {Question} question @param {string[]} solution @returns {AsyncGenerator<Partial<Findings>>} */
async function* aboutOne({ fields, signal, doing }, solution) {
  const [verdict, ghost] = [verdictWords("unique"), cellsWhere(solution, (sign) => sign === "1")];
  yield { highlights: { ghost } };
  doing(t("Looking for redundant clues…", "Procurando pistas redundantes…"));
  const { redundant, complete } = await ask("evolomino audit", fields, signal);
  const needed = complete ? t("Every clue is needed.", "Todas as pistas são necessárias.") : "";
  const clues = redundant.length
    ? t("Any one of the ringed clues could go.", "Qualquer uma das pistas com círculo poderia sair.")
    : needed;
  yield { sentences: [verdict, clues], highlights: { ghost, ringed: redundant }, isCutShort: !complete };
  doing(t("Grading…", "Avaliando o nível…"));
  const { grade } = await ask("evolomino explain", fields, signal);
  yield grade
    ? { sentences: [verdict, clues, t(`Its grade is ${grade}.`, `O nível é ${gradeName(grade)}.`)] }
    : { isCutShort: true };
}

/** @param {Question} question @returns {AsyncGenerator<Partial<Findings>>} */
async function* aboutSeveral({ fields, signal, doing }) {
  doing(t("Finding the undecided cells…", "Procurando as casas indefinidas…"));
  const { undecided } = await ask("evolomino audit", { ...fields, until: "cells" }, signal);
  yield { highlights: { undecided } };
  doing(t("Counting the solutions…", "Contando as soluções…"));
  const { count, complete } = await ask("evolomino count", fields, signal);
  const number = countWords(complete || Number(count) > 2 ? count : 2);
  const words = complete
    ? t(`There are exactly ${number} solutions.`, `Há exatamente ${number} soluções.`)
    : t(
        `There are at least ${number} solutions. The count was not finished.`,
        `Há pelo menos ${number} soluções. A contagem não terminou.`,
      );
  yield { sentences: [words], isCutShort: !complete };
  if (!complete) return;
  doing(t("Finding each cell's share…", "Calculando a parte de cada casa…"));
  // The shares take some six times as long as the count.
  const { cells } = await ask(
    "evolomino count",
    { ...fields, cells: true, time_limit: 6 * Number(fields.time_limit) },
    signal,
  );
  if (!cells) return yield { isCutShort: true };
  const ghost = cellsWhere(cells, (part) => BigInt(part) === BigInt(count));
  yield { highlights: { ghost, shares: cells.map((row) => row.map((part) => share(part, count))) } };
}

/** @param {number} count */
function impossibleArrowsWords(count) {
  return count === 1
    ? t(
        "The arrow whose tail is framed cannot be solved, even without clues. It needs room for two blocks that do not touch, of which the second is larger.",
        "A seta com a cauda emoldurada não tem solução, mesmo sem pistas. Ela precisa de espaço para dois blocos que não se toquem, e o segundo é maior.",
      )
    : t(
        "The arrows whose tails are framed leave each other too little room, even without clues.",
        "As setas com a cauda emoldurada deixam pouco espaço umas às outras, mesmo sem pistas.",
      );
}

/** @param {number} count */
function slipWords(count) {
  return count === 1
    ? t("Removing the framed clue would give it one.", "Basta tirar a pista emoldurada.")
    : t(
        `Removing any one of the ${count} framed clues would give it one.`,
        `Basta tirar uma das ${count} pistas emolduradas.`,
      );
}

/** @param {{clues: Cell[], arrows: Cell[]}} clash */
function clashWords({ clues, arrows }) {
  if (arrows.length) return impossibleArrowsWords(arrows.length);
  if (!clues.length) return t("The cause has not been found yet.", "A causa ainda não foi encontrada.");
  return clues.length === 1
    ? t("The framed clue does not go with the arrows.", "A pista emoldurada não combina com as setas.")
    : t(`The ${clues.length} framed clues clash.`, `As ${clues.length} pistas emolduradas estão em conflito.`);
}

/** @param {Question} question @returns {AsyncGenerator<Partial<Findings>>} */
async function* aboutNone({ fields, signal, doing }) {
  doing(t("Looking for the cause…", "Procurando a causa…"));
  const { slips, clashing, complete } = await ask("evolomino audit", fields, signal);
  const { clues, arrows, involved_arrows: ringed } = clashing;
  const evidence = clues.filter((clue) => slips?.every((slip) => String(slip) !== String(clue)));
  yield {
    sentences: [verdictWords("none"), slips ? slipWords(slips.length) : clashWords(clashing)],
    highlights: { broken: slips ?? [...clues, ...arrows], evidence, ringed },
    isCutShort: !complete,
  };
}

/**
 * @param {Board} board @param {number} seconds @param {import("../ui/status.js").Status} line
 * @param {AbortSignal} signal @param {(findings: Findings) => void} show
 */
export async function judge(board, seconds, line, signal, show) {
  const question = {
    fields: { board, time_limit: seconds },
    signal,
    doing: (/** @type {string} */ text) => line.doing(text),
  };
  const { status, solutions } = await ask("evolomino solve", question.fields, signal);
  /** @type {Findings} */
  let findings = { status, sentences: [verdictWords(status)], highlights: {}, isCutShort: status === "unknown" };
  const tell = (/** @type {Partial<Findings>} */ more) => {
    findings = { ...findings, ...more };
    line.say(findings.sentences.filter(Boolean).join(" "), moodOf(status));
    show(findings);
  };
  tell({});
  if (status === "unknown") return;
  const stages =
    status === "unique"
      ? aboutOne(question, solutions[0])
      : status === "none"
        ? aboutNone(question)
        : aboutSeveral(question);
  for await (const more of stages) tell(more);
}
