// Latin squares: build a set, work on your own, design an experiment.

import { StatusLine, downloadButtons, field, find, holds, onSubmit, squareTable } from "./dom.js";
import { ask, download, randomSeed } from "./engine.js";
import { share } from "./saved.js";
import { moodOf, sentence, verdict } from "./words.js";

/** @typedef {import("./dom.js").Value[][]} Square */

const [buildForm, ownForm, designForm] = [find("#latin-build"), find("#latin-own"), find("#latin-design")];
const [buildLine, ownLine, designLine] = [buildForm, ownForm, designForm].map((form) => new StatusLine(find(".message", form)));
const [order, count, symbols, together] = ["order", "count", "symbols", "together"].map((name) => field(buildForm, name));
const input = field(ownForm, "input");
/** The fields that the address holds. */
const SHARED = [order, count, symbols, input, ...["design", "treatments", "replicates", "seed"].map((name) => field(designForm, name))];

function remember() {
  share("latin", { ...Object.fromEntries(SHARED.map(({ name, value }) => [name, value])), together: together.checked ? "yes" : "" });
}

function request() {
  return { order: Number(order.value), count: count.value ? Number(count.value) : null, symbols: symbols.value.split(" ").filter(Boolean), colours: together.checked };
}

/** @param {HTMLElement} form @param {HTMLElement[]} tables */
function showTables(form, tables) {
  find(".squares", form).replaceChildren(...tables);
}

function build() {
  remember();
  showTables(buildForm, []);
  buildLine.run(async (signal) => {
    /** @type {{status: string, squares: Square[], recipe: string, best_known: number | null, reason: string}} */
    const { status, squares, recipe, best_known: known, reason } = await ask("latin mols", request(), signal);
    if (status !== "found") return buildLine.say(`${status === "none" ? "Impossible" : "Unknown"}: ${reason}.`, moodOf(status));
    const what = squares.length === 1 ? "One Latin square" : `${squares.length} mutually orthogonal Latin squares`;
    buildLine.say(`${what}, checked.${known ? ` The most that anyone has published is ${known}.` : ""}\nRecipe: ${recipe}.`);
    const superimposed = () => squareTable(squares[0].map((row, r) => row.map((_, c) => squares.map((square) => square[r][c]))), "Superimposed");
    showTables(buildForm, together.checked ? [superimposed()] : squares.map((square, index) => squareTable(square, `Square ${index + 1}`)));
  });
}

/** @param {AbortSignal} signal @returns {Promise<{squares: Square[], problems: {squares: number[], cells: number[][], message: string}[]}>} */
function read(signal) {
  return ask("latin read", { input: input.value }, signal);
}

function showClashes() {
  remember();
  ownLine.run(async (signal) => {
    showTables(ownForm, []);
    if (!input.value.trim()) return ownLine.say("");
    const { squares, problems } = await read(signal);
    const atFault = (/** @type {number} */ number) => problems.filter((problem) => problem.squares.includes(number)).flatMap((problem) => problem.cells);
    showTables(ownForm, squares.map((square, index) => squareTable(square, `Square ${index + 1}`, (row, column) => (holds(atFault(index + 1), row, column) ? "clash" : ""))));
    if (problems.length) ownLine.say(problems.slice(0, 5).map((problem) => sentence(problem.message)).join("\n"), "bad");
    else if (squares.flat(2).includes(null)) ownLine.say("No clashes so far.");
    else ownLine.say(squares.length === 1 ? "This is a Latin square." : "These are mutually orthogonal Latin squares.", "good");
  });
}

function complete() {
  ownLine.run(async (signal) => {
    const { squares: [clues] } = await read(signal);
    /** @type {{status: string, solutions: Square[], reason?: string}} */
    const { status, solutions, reason } = await ask("latin complete", { input: input.value }, signal);
    ownLine.say(`${verdict(status)} ${reason ? sentence(reason) : ""}`, moodOf(status));
    if (solutions.length) showTables(ownForm, solutions.map((square, index) => squareTable(square, `Solution ${index + 1}`, (row, column) => (clues[row - 1][column - 1] === null ? "" : "given"))));
  });
}

function extend() {
  ownLine.run(async (signal) => {
    const { squares } = await read(signal);
    const { status, square, unique, maximal, reason } = await ask("latin extend", { input: input.value }, signal);
    if (!square) return ownLine.say(`${status === "none" ? "There is no further square" : "Unknown"}: ${reason}.`, moodOf(status));
    const remarks = [unique && "It is the only one, up to renaming its symbols.", maximal && "No further square can be added."];
    ownLine.say(["The new square is orthogonal to all the others.", ...remarks].filter(Boolean).join(" "), "good");
    showTables(ownForm, [...squares.map((given, index) => squareTable(given, `Square ${index + 1}`)), squareTable(square, "New square", () => "given")]);
  });
}

function fieldBook() {
  remember();
  const [design, treatments, replicates, seed] = SHARED.slice(-4).map(({ value }) => value);
  designLine.run(async () => {
    await download("latin design", { design, treatments, replicates: Number(replicates), seed: Number(seed) }, "field-book.csv");
    designLine.say(`The field book is saved. The seed ${seed} gives this design again.`, "good");
  });
}

/** @param {URLSearchParams} fields */
export function open(fields) {
  [buildForm, ownForm, designForm].forEach((form) => /** @type {HTMLFormElement} */ (form).reset());
  field(designForm, "seed").value = String(randomSeed());
  for (const control of SHARED) control.value = fields.get(control.name) ?? control.value;
  together.checked = fields.has("together");
  build();
  showClashes();
}

onSubmit(buildForm, build);
onSubmit(designForm, fieldBook);
[symbols, together].forEach((control) => control.addEventListener("change", build));
designForm.addEventListener("change", remember);
input.addEventListener("input", showClashes);
find("#latin-complete").addEventListener("click", complete);
find("#latin-extend").addEventListener("click", extend);
find(".downloads", buildForm).append(...downloadButtons(["pdf", "svg", "tex"], "latin mols", request, buildLine));
