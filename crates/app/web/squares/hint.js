// A hint for a Latin or a magic square, in stages.

import { t } from "../core/language.js";
import { at } from "../ui/cells.js";
import { h } from "../ui/dom.js";
import { cellName, squareName } from "../ui/words.js";
import { afterSteps, stepWords, withEntry } from "./steps.js";

/** @typedef {import("./steps.js").Layers} Layers */
/** @typedef {{cell: Cell, square?: number}} Place */
/** @typedef {{ringed?: Place[], clash?: Place[], evidence?: Cell[], step?: SquareStep}} Shown */

/** @param {Layers} layers @param {Place} place */
function textAt(layers, { cell, square = 1 }) {
  return at(layers[square - 1], cell);
}

/**
 * @param {SquareHint} reply @param {Layers} entries @param {(value: Value) => string} written
 * @returns {import("../ui/hints.js").Hint<Layers, Shown> | Verdict}
 */
export function hintOf(reply, entries, written) {
  if (reply.status === "wrong") {
    return {
      place: reply.cell,
      isMistake: true,
      stages: [{ highlights: { clash: [reply] }, words: [h("p", {}, reply.text)] }],
      holds: (now) => textAt(now, reply) === textAt(entries, reply),
      carryOut: (now) => withEntry(now, reply, ""),
    };
  }
  if (reply.status !== "step") return reply.status;
  const { placed, evidence } = reply;
  const [{ cell, square }] = placed;
  const where = [square && squareName(square - 1), cellName(cell)].filter(Boolean).join(": ");
  const why = evidence.length
    ? t("The highlighted cells settle it.", "As casas destacadas dizem o que vai nela.")
    : t("The rules alone settle it.", "As regras sozinhas dizem o que vai nela.");
  const basis = entries.flat(2);
  return {
    place: cell,
    stages: [
      {
        highlights: { ringed: placed },
        words: [
          h("p", {}, t("The framed cell can be filled. ", "A casa emoldurada pode ser preenchida. "), `${where}.`),
        ],
      },
      { highlights: { ringed: placed, evidence }, words: [h("p", {}, `${where}. ${why}`)] },
      { highlights: { ringed: placed, evidence, step: reply }, words: stepWords(reply) },
    ],
    holds: (now) =>
      now.flat(2).every((text, index) => !basis[index] || text === basis[index]) &&
      placed.some((entry) => ![String(entry.value), written(entry.value)].includes(textAt(now, entry).trim())),
    carryOut: (now) => afterSteps(now, [reply], written),
  };
}
