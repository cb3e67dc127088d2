// A magic square to fill.

import { t } from "../core/language.js";
import { goToNew } from "../core/navigation.js";
import { ask, made, randomSeed } from "../engine/ask.js";
import { squaresIn } from "../squares/addresses.js";
import { SquarePlayer } from "../squares/player.js";
import { asTexts, at, gridOf, isSameCell } from "../ui/cells.js";
import { labelled, panel, select } from "../ui/dom.js";
import { puzzleForm } from "../ui/puzzle-form.js";
import { cellNamesKey, gradeName } from "../ui/words.js";
import { inputOf, numbersWords, showSums, written } from "./numbers.js";

/** @typedef {import("../squares/player.js").Game & {letters: string[][], numbers: string, sum: string, grade: string}} Puzzle */

const MAX_ORDER = 9;
const SIDES = [3, 4, 5, 6, 7];

/** @param {Fields} wishes @param {AbortSignal} signal @returns {Promise<Puzzle>} */
async function newPuzzle(wishes, signal) {
  const { puzzle, numbers, sum, grade } = made(await ask("magic generate", { seed: randomSeed(), ...wishes }, signal));
  const clues = [asTexts(puzzle)];
  return {
    clues,
    entries: clues,
    letters: puzzle.map((row) => row.map(() => "")),
    numbers,
    sum: String(sum ?? ""),
    grade,
  };
}

/** @param {Address} address @param {AbortSignal} signal @returns {Promise<Puzzle>} */
async function puzzleAt({ square, numbers: named = "", sum = "" }, signal) {
  const [cells] = squaresIn(square, MAX_ORDER);
  const fields = { ...inputOf(cells), numbers: named, sum };
  const { expressions = [] } = await ask("magic read", { ...fields, letters: true }, signal);
  const { numbers } = await ask("magic complete", { ...fields, first: true }, signal);
  const letters = gridOf(cells.length, cells.length, (cell) =>
    expressions.some(([other]) => isSameCell(cell, other)) ? at(cells, cell) : "",
  );
  const clues = [gridOf(cells.length, cells.length, (cell) => (at(letters, cell) ? "" : at(cells, cell).trim()))];
  return { clues, entries: clues, letters, numbers, sum, grade: "" };
}

/** The clues and the letters in one grid. @param {Puzzle} puzzle */
function cellsOf({ clues: [clues], letters }) {
  return clues.map((row, r) => row.map((clue, c) => clue || letters[r][c]));
}

/** @param {Puzzle} puzzle */
function rulesOf({ numbers, sum, letters }) {
  const lines = sum
    ? t(
        `Every row, column and diagonal has the sum ${sum}.`,
        `Toda linha, coluna e diagonal tem a soma ${written(sum)}.`,
      )
    : t("Every row, column and diagonal has the same sum.", "Toda linha, coluna e diagonal tem a mesma soma.");
  const unknowns =
    letters.flat().some(Boolean) && t("A letter has one value throughout.", "Cada letra tem um só valor.");
  return [lines, numbersWords(numbers), unknowns, `(${cellNamesKey()}.)`].filter(Boolean).join(" ");
}

/** @param {Session<Puzzle>} session */
function choosing(session) {
  const { clues, grade, numbers: used } = session.state;
  const numbers = select(
    [
      ["", t("from 1 on", "de 1 em diante")],
      ["any", t("any", "quaisquer")],
    ],
    used,
  );
  const controls = puzzleForm(
    session,
    { sides: SIDES, side: clues[0].length, grade },
    labelled(t("Numbers", "Números"), numbers),
    async (order, grade, signal) =>
      goToNew("magic-play", magicPlay, await newPuzzle({ order, grade, numbers: numbers.value }, signal), signal),
  );
  return panel(t("Another puzzle", "Outro problema"), ...controls);
}

/** @type {Kind<Puzzle>} */
export const magicPlay = {
  open: (address, signal) =>
    address.square ? puzzleAt(address, signal) : newPuzzle({ order: 3, grade: "easy" }, signal),
  address: (puzzle) => ({ square: JSON.stringify(cellsOf(puzzle)), numbers: puzzle.numbers, sum: puzzle.sum }),
  title: ({ letters: { length }, grade }) => [`${length}×${length}`, gradeName(grade)].filter(Boolean).join(" · "),
  mount(session) {
    const { numbers, sum, letters } = session.state;
    const fields = { ...inputOf(cellsOf(session.state)), numbers, sum };
    return new SquarePlayer(session, {
      title: magicPlay.title(session.state),
      rules: rulesOf(session.state),
      letters,
      written,
      hasSums: true,
      keyboard: /^\d+\.\.\d+$/.test(numbers) ? "numeric" : "text",
      panels: [choosing(session)],
      async hint([entries], signal) {
        // An entry that is no number is refused here. To a hint, a letter would pass for a blank.
        await ask("magic read", inputOf(entries), signal);
        return ask("magic hint", { ...fields, answer: JSON.stringify(entries) }, signal);
      },
      explain: (signal) => ask("magic explain", fields, signal),
      async check([entries], grid, signal) {
        const { lines, conflict } = await ask("magic read", { ...inputOf(entries), numbers, sum }, signal);
        showSums(grid, lines);
        return { clash: [], message: conflict ?? "" };
      },
    });
  },
};
