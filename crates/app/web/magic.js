// Magic squares: a grid to type in, with its sums, completions, reasoning and symmetries.

import { StatusLine, downloadButtons, element, field, find, holds, onSubmit, squareTable, stepper } from "./dom.js";
import { ask } from "./engine.js";
import { share } from "./saved.js";
import { moodOf, sentence, verdict } from "./words.js";

/** @typedef {import("./dom.js").Value} Value */
/** @typedef {{text: string, evidence: number[][], placed: {cell: number[], value: Value}[], cases?: {text: string, steps: Step[]}[]}} Step */

const ORDERS = { least: 3, most: 9 };
const TURNS = ["As it is", "Turned once", "Turned twice", "Turned three times"];
const form = find("#magic-rules");
const [order, numbers, sum] = ["order", "numbers", "sum"].map((name) => field(form, name));
const [statusLine, results] = [new StatusLine(find("#magic-message")), find("#magic-results")];
/** What the user has entered. The inputs show other numbers during an explanation. @type {string[][]} */
let entries = [];
/** @type {string[][][]} */
let earlier = [];
/** @type {HTMLInputElement[][]} */
let inputs = [];
/** In the engine's order of lines: rows, columns, diagonal, anti-diagonal. @type {HTMLOutputElement[]} */
let sums = [];
let sumsRequest = new AbortController();

const emptyGrid = (/** @type {number} */ size) => Array.from({ length: size }, () => Array(size).fill(""));
const asEntries = (/** @type {Value[][]} */ square) => square.map((row) => row.map((value) => String(value ?? "")));
const request = (grid = entries) => ({ input: JSON.stringify(grid), numbers: numbers.value, sum: sum.value, zero: "value" });

/** @param {number} size */
function layOut(size) {
  inputs = emptyGrid(size).map((row, r) => row.map((_, c) => {
    const input = element("input", { "aria-label": `Row ${r + 1}, column ${c + 1}`, autocomplete: "off" });
    input.addEventListener("input", () => enter(entries.map((line, index) => (index === r ? line.with(c, input.value) : line))));
    input.addEventListener("paste", paste);
    input.addEventListener("keydown", (event) => inputs[r + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? NaN)]?.[c].focus());
    return input;
  }));
  sums = Array.from({ length: 2 * size + 2 }, () => element("output", { "aria-live": "off" }));
  const row = (/** @type {(Node | string)[]} */ cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  const table = element("table", { role: "presentation" },
    row([...Array(size).fill(""), sums[2 * size + 1]]),
    ...inputs.map((cells, r) => row([...cells, sums[r]])),
    row(sums.slice(size, 2 * size + 1)));
  table.style.setProperty("--order", String(size));
  find("#magic-grid").replaceChildren(table);
  order.value = String(size);
  numbers.placeholder = `1..${size * size}, a list, or any`;
}

/** A text of several values is a whole square. @param {ClipboardEvent} event */
function paste(event) {
  const input = event.clipboardData?.getData("text").trim() ?? "";
  if (!/[\s;[]|\/.*\//.test(input)) return;
  event.preventDefault();
  statusLine.run(async (signal) => {
    const { square } = await ask("magic read", { input }, signal);
    if (square.length < ORDERS.least || square.length > ORDERS.most) throw new Error(`the app takes orders ${ORDERS.least} to ${ORDERS.most}`);
    enter(asEntries(square));
  });
}

/** @param {string[][]} grid @param {Step} [step] */
function fill(grid, step) {
  if (inputs.length !== grid.length) layOut(grid.length);
  inputs.forEach((row, r) => row.forEach((input, c) => {
    if (input.value !== grid[r][c]) input.value = grid[r][c];
    input.readOnly = Boolean(step);
    input.ariaInvalid = null;
    input.className = holds(step?.placed.map(({ cell }) => cell), r + 1, c + 1) ? "placed" : holds(step?.evidence, r + 1, c + 1) ? "evidence" : "";
  }));
  sumsRequest.abort();
  sumsRequest = new AbortController();
  return showSums(grid, sumsRequest.signal);
}

/** Returns why the rules cannot be kept, if that is plain already. @param {string[][]} grid @param {AbortSignal} signal */
async function showSums(grid, signal) {
  /** @type {{lines: {line: string, sum: Value, right: boolean | null}[], conflict: string | null}} */
  const { lines, conflict } = await ask("magic read", request(grid), signal);
  lines.forEach((line, index) => {
    const verdictOn = line.right === null ? "" : line.right ? "right" : "wrong";
    const arrow = { diagonal: "↘", "anti-diagonal": "↗" }[line.line] ?? "";
    sums[index].textContent = `${arrow}${line.sum}${{ right: " ✓", wrong: " ✗", "": "" }[verdictOn]}`;
    sums[index].className = verdictOn;
    sums[index].ariaLabel = `Sum of ${line.line}`;
  });
  return conflict;
}

/** @param {string[][]} grid */
function enter(grid) {
  earlier.push(entries);
  return show(grid);
}

/** @param {string[][]} grid */
function show(grid) {
  entries = grid;
  share("magic", { square: JSON.stringify(entries), numbers: numbers.value, sum: sum.value });
  [results, find("#magic-stepper"), find("#magic-families")].forEach((place) => place.replaceChildren());
  return statusLine.run(async (signal) => {
    const conflict = await fill(grid).catch((error) => {
      const [row, column] = error.cell ?? [];
      if (!signal.aborted) sums.forEach((output) => Object.assign(output, { textContent: "", className: "" }));
      // The request's one line of JSON is no place that the user knows.
      if (error.cell) error.message = error.message.replace(/^line 1: /, "");
      inputs[row - 1]?.[column - 1].setAttribute("aria-invalid", "true");
      throw error;
    });
    const hasBlanks = grid.flat().some((entry) => !entry.trim());
    if (conflict) return statusLine.say(hasBlanks ? sentence(conflict) : `Not magic: ${conflict}.`, "bad");
    if (hasBlanks) return statusLine.say("");
    const { sum: common, properties } = await ask("magic check", { input: request().input }, signal);
    const others = properties.filter((/** @type {string} */ name) => name !== "semi-magic");
    statusLine.say(`Magic, with the sum ${common}.${others.length ? ` It is ${others.join(", ")}.` : ""}`, "good");
  }, "");
}

function complete() {
  statusLine.run(async (signal) => {
    const { status, solutions, numbers: used, assumed, reason, family, with_any_numbers: otherwise } = await ask("magic complete", request(), signal);
    const clues = entries;
    const table = (/** @type {Value[][]} */ square, /** @type {string} */ caption) => squareTable(square, caption, (row, column) => (clues[row - 1][column - 1] ? "given" : ""));
    if (status === "unique") await enter(asEntries(solutions[0]));
    else results.replaceChildren(...[
      family && table(family.formulas, "For any values of the letters"),
      ...solutions.map((/** @type {Value[][]} */ square, /** @type {number} */ index) => table(square, `Solution ${index + 1}`)),
      otherwise?.solutions.length && table(otherwise.solutions[0], "With any numbers"),
    ].filter(Boolean));
    const which = used === "any" ? "Any numbers are allowed." : `The numbers are ${assumed ? "taken to be " : ""}${used}.`;
    statusLine.say(`${verdict(status)} ${which} ${reason ? sentence(reason) : ""}`, moodOf(status));
  });
}

/** @param {Step} step @returns {string} */
function told(step, indent = "") {
  return [indent + step.text, ...(step.cases ?? []).flatMap((branch) => [indent + branch.text, ...branch.steps.map((inner) => told(inner, `${indent}\u2003`))])].join("\n");
}

function explain() {
  statusLine.run(async (signal) => {
    /** @type {{status: string, steps: Step[], families?: Record<string, Value[][]>}} */
    const { status, steps, families } = await ask("magic explain", request(), signal);
    if (!steps.length) return statusLine.say(verdict(status));
    const rows = Object.entries(families ?? {}).map(([number, groups]) =>
      element("tr", {}, element("th", { scope: "row" }, number), element("td", {}, groups.map((group) => group.join("+")).join(", ")), element("td", {}, String(groups.length))));
    const header = element("tr", {}, ...["Number", "Its groups", "Size"].map((name) => element("th", { scope: "col" }, name)));
    find("#magic-families").replaceChildren(...(families ? [element("h2", {}, "Families"), element("table", {}, header, ...rows)] : []));
    stepper(find("#magic-stepper"), steps.length, (index) => {
      const grid = entries.map((row) => [...row]);
      steps.slice(0, index + 1).flatMap((step) => step.placed).forEach(({ cell: [row, column], value }) => (grid[row - 1][column - 1] = String(value)));
      // Stale sums are cancelled, which is no error.
      fill(grid, steps[index]).catch(() => {});
      statusLine.say(told(steps[index]));
    }, () => show(entries));
  });
}

function symmetries() {
  statusLine.run(async (signal) => {
    /** @type {{squares: Value[][][], standard_form: Value[][]}} */
    const { squares, standard_form: standard } = await ask("magic symmetries", { input: request().input }, signal);
    const caption = (/** @type {number} */ index) => (index < 4 ? TURNS[index] : `Mirror, ${TURNS[index - 4].toLowerCase()}`);
    results.replaceChildren(...squares.map((square, index) => squareTable(square, caption(index), () => (String(square) === String(standard) ? "given" : ""))));
    statusLine.say("The eight forms of this square. The bold one is Frénicle's standard form.");
  });
}

/** @param {string | null} text @returns {string[][] | null} */
function gridIn(text) {
  try {
    /** @type {Value[][]} */
    const rows = JSON.parse(text ?? "");
    return rows.length >= ORDERS.least && rows.length <= ORDERS.most && rows.every((row) => row.length === rows.length) ? asEntries(rows) : null;
  } catch {
    return null;
  }
}

/** @param {URLSearchParams} fields */
export async function open(fields) {
  [numbers.value, sum.value, earlier] = [fields.get("numbers") ?? "", fields.get("sum") ?? "", []];
  const grid = gridIn(fields.get("square"));
  await show(grid ?? emptyGrid(3));
  if (!grid && fields.has("square")) statusLine.say("The square in the address cannot be read: copy the whole address again.", "bad");
}

onSubmit(form, () => show(entries));
order.addEventListener("change", () => enter(emptyGrid(Number(order.value))));
[numbers, sum].forEach((control) => control.addEventListener("input", () => show(entries)));
for (const [name, action] of Object.entries({ complete, explain, symmetries, undo: () => show(earlier.pop() ?? entries), clear: () => enter(emptyGrid(entries.length)) })) {
  find(`#magic-${name}`).addEventListener("click", action);
}
find("#magic-downloads").append(...downloadButtons(["pdf", "svg"], "magic read", request, statusLine));
