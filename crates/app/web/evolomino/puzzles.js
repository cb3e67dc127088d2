// Where a player's puzzles come from: a link, the generator, the calendar or the lesson.

import { language, t } from "../core/language.js";
import { ask, made, randomSeed } from "../engine/ask.js";
import { noMarks } from "./drawing.js";
import { lessons } from "./examples.js";

/**
 * @typedef {object} Puzzle
 * @property {LinkedBoard} board
 * @property {string[]} marks Rows of `1` for a square, `0` for a cell marked empty, and `.`.
 * @property {string} grade Empty for a puzzle from a link.
 * @property {string} day Of a daily puzzle, as 2026-12-31.
 * @property {number} lesson From 1, or 0.
 */

/** The size and grade of the daily puzzle, from Sunday on. */
const WEEK = ["10x10 expert", "6x6 easy", "8x8 easy", "7x7 medium", "8x8 medium", "8x8 hard", "10x10 hard"];

/** @param {string} input @param {AbortSignal} signal @param {Partial<Puzzle>} known @returns {Promise<Puzzle>} */
export async function puzzleAt(input, signal, known = {}) {
  const { clues, arrows, url } = await ask("evolomino read", { input }, signal);
  const board = { clues, arrows, url };
  return { board, marks: noMarks(board), grade: "", day: "", lesson: 0, ...known };
}

/** @param {Fields} wishes @param {AbortSignal} signal */
export async function newPuzzle(wishes, signal) {
  const { url, grade } = made(await ask("evolomino generate", { seed: randomSeed(), ...wishes }, signal));
  return puzzleAt(url, signal, { grade });
}

/** Everyone has the same puzzle on the same date. @param {AbortSignal} signal */
async function dailyPuzzle(signal) {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
  const [size, grade] = WEEK[now.getDay()].split(" ");
  return { ...(await newPuzzle({ size, grade, seed: day.replaceAll("-", "") }, signal)), day };
}

/** @param {Address} address @param {AbortSignal} signal @returns {Promise<Puzzle>} */
export async function openPuzzle({ board, marks, daily, lesson }, signal) {
  const taught = lessons()[Number(lesson) - 1];
  if (taught) return puzzleAt(taught.board, signal, { lesson: Number(lesson) });
  if (daily !== undefined) return dailyPuzzle(signal);
  if (!board) return newPuzzle({ size: "5x5", grade: "easy" }, signal);
  const puzzle = await puzzleAt(board, signal);
  // Marks come from the storage of version 1.
  const fits = marks?.replace(/[01]/g, ".") === puzzle.marks.join("/").replace(/[01]/g, ".");
  return fits ? { ...puzzle, marks: marks.split("/") } : puzzle;
}

/** @param {Board} board */
export function sizeOf({ clues }) {
  return `${clues[0].length}×${clues.length}`;
}

/** @param {Puzzle} puzzle */
export function originOf({ day, lesson }) {
  if (lesson) return t(`Lesson ${lesson} of ${lessons().length}`, `Lição ${lesson} de ${lessons().length}`);
  if (!day) return "";
  const date = new Date(day).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });
  return t(`The puzzle of ${date}`, `O problema de ${date}`);
}
