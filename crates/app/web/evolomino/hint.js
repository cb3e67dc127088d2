// A hint, which is told in stages and stays until it is carried out.

import { t } from "../core/language.js";
import { ask } from "../engine/ask.js";
import { at, cellsWhere, withSign } from "../ui/cells.js";
import { h } from "../ui/dom.js";
import { cellName } from "../ui/words.js";
import { afterSteps, chainWords, highlightsOf, stepKey } from "./steps.js";

/** @typedef {import("../ui/hints.js").Hint<string[], Highlights>} Hint */

/** @param {Highlights} highlights @param {import("../ui/dom.js").Child[]} words */
function stage(highlights, ...words) {
  return { highlights, words: [...words, stepKey(highlights)] };
}

/** @param {LinkedBoard} board @param {string[]} marks @param {Fields} position @param {BoardHint & {status: "step"}} step @param {AbortSignal} signal */
async function stepHint(board, marks, position, step, signal) {
  const nudge = await ask("evolomino hint", { ...position, nudge: true }, signal);
  const { place, text } = nudge.status === "step" ? nudge : step;
  const steps = [...(step.first ?? []), step];
  const all = highlightsOf(steps);
  const basis = cellsWhere(marks, (mark) => mark !== ".");
  // Many players do not mark empty cells, so the squares are enough.
  const wanted = step.squares.length ? { cells: step.squares, sign: "1" } : { cells: step.empty, sign: "0" };
  const plainlyEmpty = step.plainly_empty ?? [];
  return {
    place,
    stages: [
      stage({ ringed: [place] }, h("p", {}, t("Start at the ring. ", "Comece pelo círculo. "), `${cellName(place)}.`)),
      stage({ ringed: [place], evidence: all.evidence }, h("p", {}, text)),
      stage(all, ...chainWords(board, withSign(marks, plainlyEmpty, "0"), steps)),
    ],
    holds: (/** @type {string[]} */ now) =>
      basis.every((cell) => at(now, cell) === at(marks, cell)) &&
      wanted.cells.some((cell) => at(now, cell) !== wanted.sign),
    carryOut: (/** @type {string[]} */ now) => afterSteps(now, steps),
  };
}

/** @param {LinkedBoard} board @param {string[]} marks @param {BoardHint & {status: "wrong"}} wrong */
function wrongHint(board, marks, { cell, text, because = [] }) {
  const where = stage({ broken: [cell] }, h("p", {}, text));
  const why = chainWords(board, withSign(marks, [cell], "."), because);
  const evidence = highlightsOf(because).evidence;
  return {
    place: cell,
    isMistake: true,
    stages: because.length ? [where, stage({ broken: [cell], evidence }, h("p", {}, text), ...why)] : [where],
    holds: (/** @type {string[]} */ now) => at(now, cell) === at(marks, cell),
    carryOut: (/** @type {string[]} */ now) => withSign(now, [cell], "."),
  };
}

/** @param {LinkedBoard} board @param {string[]} marks @param {AbortSignal} signal @returns {Promise<Hint | Verdict>} */
export async function askForHint(board, marks, signal) {
  const position = { input: board.url, answer: marks, zero_is_empty: true };
  const reply = await ask("evolomino hint", position, signal);
  if (reply.status === "step") return stepHint(board, marks, position, reply, signal);
  return reply.status === "wrong" ? wrongHint(board, marks, reply) : reply.status;
}
