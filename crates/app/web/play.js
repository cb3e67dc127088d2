// Evolomino, for a player.

import { BoardView } from "./board.js";
import { StatusLine, field, find, onSubmit, stepper } from "./dom.js";
import { ask, randomSeed } from "./engine.js";
import { load, save, share } from "./saved.js";
import { verdict } from "./words.js";

/** @typedef {import("./board.js").Cell} Cell */
/** @typedef {{text: string, evidence: Cell[], squares: Cell[], empty: Cell[], cases: {text: string}[], consequences?: Step[]}} Step */

const PUZZLES_REMEMBERED = 50;
/** @type {Record<string, string>} */
const NEXT_MARK = { ".": "1", 1: "0", 0: "." };

const [newForm, openForm] = [find("#play-new"), find("#play-open")];
const [statusLine, newLine, openLine] = [find("#play-message"), find(".message", newForm), find(".message", openForm)].map((place) => new StatusLine(place));
/** @type {import("./board.js").Board | null} */
let board = null;
/** "1" for a square, "0" for a cell marked empty, "." for neither. @type {string[][]} */
let marks = [];
/** @type {string[]} */
let earlier = [];
let [brush, beforeStroke] = ["1", ""];

const answer = () => marks.map((row) => row.join("")).join("/");
const parsed = (/** @type {string} */ text) => text.split("/").map((row) => [...row]);
const blank = () => board?.clues.map((row) => row.replaceAll("#", "0").replaceAll("O", "1")).join("/") ?? "";
const position = () => ({ input: board?.url, answer: answer() });

const view = new BoardView(find("#play-board"), {
  press([row, column], isSecondary) {
    const mark = marks[row - 1][column - 1];
    if (board?.clues[row - 1][column - 1] === ".") brush = isSecondary ? (mark === "0" ? "." : "0") : NEXT_MARK[mark];
    else brush = mark;
    paint([row, column]);
  },
  drag: (_, to) => paint(to),
  release: () => change(answer()),
  undo,
});

/** @param {import("./board.js").Highlights} [highlights] */
function draw(highlights) {
  find("#play-stepper").replaceChildren();
  if (board) view.draw(board, marks, highlights);
}

/** @param {Cell} cell */
function paint([row, column]) {
  if (board?.clues[row - 1][column - 1] === ".") marks[row - 1][column - 1] = brush;
  draw();
}

/** @param {string} text */
function change(text) {
  if (text !== beforeStroke) earlier.push(beforeStroke);
  show(text);
}

function undo() {
  show(earlier.pop() ?? answer());
}

/** @param {string} text */
function show(text) {
  if (!board) return;
  [marks, beforeStroke] = [parsed(text), text];
  const { url } = board;
  const others = /** @type {string[][]} */ (load("answers") ?? []).filter(([link]) => link !== url);
  save("answers", [[url, text], ...others].slice(0, PUZZLES_REMEMBERED));
  draw();
  checkRules(false);
}

/** Unasked, only what no further square could mend is marked. @param {boolean} isAsked */
function checkRules(isAsked) {
  statusLine.run(async (signal) => {
    /** @type {{valid: boolean, problems: {cells: Cell[], message: string, final: boolean}[]}} */
    const { valid, problems } = await ask("evolomino check", position(), signal);
    const shown = problems.filter((problem) => isAsked || problem.final);
    draw({ broken: shown.flatMap((problem) => problem.cells) });
    if (valid) statusLine.say("Solved! Every rule is kept.", "good");
    else statusLine.say(shown.slice(0, 4).map((problem) => problem.message).join("\n"), shown.length ? "bad" : "");
  }, "");
}

/** A step with its consequences, or else its cases. @param {Step} step @returns {string} */
function told({ text, cases, consequences }) {
  const lettered = cases.map((tried, index) => `${"abcdef"[index]}) ${tried.text}`);
  return [text, ...(consequences?.map(told) ?? lettered)].join("\n");
}

/** @param {"verdict" | "nudge" | "step"} depth How much the player wants to be told. */
function hint(depth) {
  statusLine.run(async (signal) => {
    const reply = await ask("evolomino hint", { ...position(), zero_is_empty: true, nudge: depth !== "step" }, signal);
    const isShown = reply.status === "step" && depth !== "verdict";
    const shown = () => (depth === "nudge" ? { evidence: [reply.place] } : { evidence: reply.evidence, ringed: [...reply.squares, ...reply.empty] });
    draw(isShown ? shown() : { broken: reply.cell ? [reply.cell] : [] });
    if (isShown) statusLine.say(depth === "nudge" ? reply.text : [...(reply.first ?? []), reply].map(told).join("\n"));
    else if (reply.status === "wrong") statusLine.say([reply.text, ...(reply.because ?? []).map(told)].join("\n"), "bad");
    else if (reply.status === "solved") statusLine.say("Solved! Every rule is kept.", "good");
    else if (reply.status === "step") statusLine.say("Yes, everything is right so far.", "good");
    else statusLine.say(`${reply.status === "multiple" ? "Everything is right so far. " : ""}${verdict(reply.status)}`);
  });
}

function explain() {
  statusLine.run(async (signal) => {
    /** @type {{status: string, steps: Step[]}} */
    const { status, steps } = await ask("evolomino explain", { input: board?.url }, signal);
    if (!steps.length) return statusLine.say(verdict(status));
    stepper(find("#play-stepper"), steps.length, (index) => {
      const known = parsed(blank());
      for (const { squares, empty } of steps.slice(0, index + 1)) {
        squares.forEach(([row, column]) => (known[row - 1][column - 1] = "1"));
        empty.forEach(([row, column]) => (known[row - 1][column - 1] = "0"));
      }
      const step = steps[index];
      if (board) view.draw(board, known, { evidence: step.evidence, ringed: [...step.squares, ...step.empty] });
      statusLine.say(told(step) + (index === steps.length - 1 && status !== "unique" ? `\n${verdict(status)}` : ""));
    }, () => show(answer()));
  });
}

/** @param {string} input @param {AbortSignal} signal */
async function start(input, signal) {
  /** @type {import("./board.js").Board} */
  const read = await ask("evolomino read", { input }, signal);
  [board, earlier] = [read, []];
  share("play", { board: read.url });
  [newLine, openLine].forEach((line) => line.say(""));
  show(/** @type {string[][]} */ (load("answers") ?? []).find(([link]) => link === read.url)?.[1] ?? blank());
}

function newPuzzle() {
  const [side, grade] = [Number(field(newForm, "size").value), field(newForm, "grade").value];
  const theme = field(newForm, "theme").value || null;
  newLine.run(async (signal) => {
    const { url, message } = await ask("evolomino generate", { size: `${side}x${side}`, grade, theme, seed: randomSeed() }, signal);
    if (!url) throw new Error(`no puzzle was made: ${message}`);
    await start(url, signal);
  }, "Making a puzzle…");
}

/** @param {URLSearchParams} fields */
export function open(fields) {
  const link = fields.get("board");
  if (!link) return newPuzzle();
  newLine.current.abort();
  openLine.run((signal) => start(link, signal));
}

onSubmit(newForm, newPuzzle);
onSubmit(openForm, () => open(new URLSearchParams({ board: field(openForm, "link").value })));
for (const [name, action] of Object.entries({ undo, explain, right: () => hint("verdict"), nudge: () => hint("nudge"), hint: () => hint("step"), rules: () => checkRules(true), clear: () => change(blank()) })) {
  find(`#play-${name}`).addEventListener("click", () => board && action());
}
