// A Latin square, or an orthogonal pair, to fill.

import { t } from "../core/language.js";
import { goToNew } from "../core/navigation.js";
import { Refusal, ask, made, randomSeed } from "../engine/ask.js";
import { squaresIn } from "../squares/addresses.js";
import { SquarePlayer } from "../squares/player.js";
import { asTexts, cellsWhere } from "../ui/cells.js";
import { h, labelled, panel } from "../ui/dom.js";
import { puzzleForm } from "../ui/puzzle-form.js";
import { cellName, gradeName, verdictWords } from "../ui/words.js";
import { quotedList, symbolsOf } from "./symbols.js";

/** @typedef {import("../squares/steps.js").Layers} Layers */
/** @typedef {import("../squares/player.js").Game & {symbols: string[][], grade: string}} Puzzle */

const MAX_ORDER = 30;
const SIDES = [3, 4, 5, 6, 7, 8, 9];

/** @param {Layers} layers */
function asInput(layers) {
  return JSON.stringify(layers.map((rows) => rows.map((row) => row.map((text) => text.trim() || null))));
}

/** @param {Fields} wishes @param {AbortSignal} signal @returns {Promise<Puzzle>} */
async function newPuzzle(wishes, signal) {
  const reply = made(await ask("latin generate", { seed: randomSeed(), ...wishes }, signal));
  const clues = /** @type {PartialSquare[]} */ (wishes.orthogonal ? reply.puzzle : [reply.puzzle]).map(asTexts);
  const symbols = /** @type {Value[][]} */ (wishes.orthogonal ? reply.symbols : [reply.symbols]);
  return { clues, entries: clues, symbols: symbols.map((names) => names.map(String)), grade: reply.grade };
}

/** A solution tells the symbols. @param {Address} address @param {AbortSignal} signal @returns {Promise<Puzzle>} */
async function puzzleAt({ puzzle, symbols = "" }, signal) {
  const clues = squaresIn(puzzle, MAX_ORDER);
  const orthogonal = clues.length > 1;
  const fields = { input: asInput(clues), orthogonal, symbols: symbols.split("\n").filter(Boolean), first: true };
  const { status, solutions } = await ask("latin complete", fields, signal);
  if (!solutions.length) throw new Refusal(verdictWords(status));
  const solution = /** @type {Square[]} */ (orthogonal ? solutions[0] : [solutions[0]]);
  return { clues, entries: clues, symbols: solution.map(symbolsOf), grade: "" };
}

/** @param {Layers} clues @param {string[][]} symbols */
export function puzzleAddress(clues, symbols) {
  return { puzzle: JSON.stringify(clues), symbols: symbols.map(quotedList).join("\n") };
}

/** @param {Puzzle} puzzle @param {Layers} entries @param {AbortSignal} signal */
async function clashes({ symbols }, entries, signal) {
  for (const [index, rows] of entries.entries()) {
    const [cell] = cellsWhere(rows, (text) => text.trim() !== "" && !symbols[index].includes(text.trim()));
    const words = t(`use one of ${symbols[index].join(", ")}`, `use um destes: ${symbols[index].join(", ")}`);
    if (cell) return { clash: [{ cell, square: index + 1 }], message: `${cellName(cell)}: ${words}` };
  }
  const { problems } = await ask(
    "latin read",
    { input: asInput(entries), clue_symbols: symbols.map(quotedList) },
    signal,
  );
  const clash = problems.flatMap(({ squares, cells }) =>
    squares.flatMap((square) => cells.map((cell) => ({ cell, square }))),
  );
  return { clash, message: problems[0]?.message ?? "" };
}

/** @param {Session<Puzzle>} session */
function choosing(session) {
  const { clues, grade } = session.state;
  const pair = h("input", { type: "checkbox", checked: clues.length > 1 });
  const controls = puzzleForm(
    session,
    { sides: SIDES, side: clues[0].length, grade },
    labelled(t("An orthogonal pair", "Um par ortogonal"), pair),
    async (order, grade, signal) =>
      goToNew("latin-play", latinPlay, await newPuzzle({ order, grade, orthogonal: pair.checked }, signal), signal),
  );
  return panel(t("Another puzzle", "Outro problema"), ...controls);
}

/** @type {Kind<Puzzle>} */
export const latinPlay = {
  open: (address, signal) =>
    address.puzzle ? puzzleAt(address, signal) : newPuzzle({ order: 4, grade: "easy" }, signal),
  address: ({ clues, symbols }) => puzzleAddress(clues, symbols),
  title: ({ clues: [{ length }, second], grade }) =>
    [`${length}×${length}`, second && t("orthogonal", "ortogonais"), gradeName(grade)].filter(Boolean).join(" · "),
  mount(session) {
    const { clues, symbols } = session.state;
    const fields = { input: asInput(clues), orthogonal: clues.length > 1, symbols: symbols.map(quotedList) };
    const latin = t(
      "Each symbol goes once in every row and once in every column.",
      "Cada símbolo aparece uma vez em cada linha e uma vez em cada coluna.",
    );
    const pairs = t(
      "Laid on each other, the squares must not have any pair of symbols twice.",
      "Sobrepostos, os quadrados não podem repetir nenhum par de símbolos.",
    );
    return new SquarePlayer(session, {
      title: latinPlay.title(session.state),
      rules: fields.orthogonal ? `${latin} ${pairs}` : latin,
      symbols,
      // Beside the keypad, it would only hide the square.
      keyboard: "none",
      written: String,
      panels: [choosing(session)],
      hint: (entries, signal) => ask("latin hint", { ...fields, answer: asInput(entries) }, signal),
      explain: (signal) => ask("latin explain", fields, signal),
      check: (entries, _, signal) => clashes(session.state, entries, signal),
    });
  },
};
