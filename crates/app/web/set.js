// Evolomino, for a setter.

import { BoardView } from "./board.js";
import { StatusLine, downloadButtons, field, find, onSubmit } from "./dom.js";
import { ask } from "./engine.js";
import { share } from "./saved.js";
import { moodOf, verdict } from "./words.js";

/** @typedef {import("./board.js").Cell} Cell */
/** @typedef {import("./board.js").Board} Board */

/** @type {Record<string, string>} */
const NEXT_CLUE = { ".": "O", O: "#", "#": "." };

const [newForm, openForm] = [find("#set-new"), find("#set-open")];
const [statusLine, openLine] = [find("#set-message"), find(".message", openForm)].map((place) => new StatusLine(place));
const showsRedundant = /** @type {HTMLInputElement} */ (find("#set-redundant"));
let board = emptyBoard(7, 7);
/** The boards after each edit; the last is the current one. @type {Board[]} */
let versions = [];

const view = new BoardView(find("#set-board"), {
  drag(from, to) {
    statusLine.current.abort();
    board = { ...board, arrows: withStroke(board.arrows, from, to) };
    view.draw(board, null);
  },
  release([row, column], hasMoved) {
    const cycled = (/** @type {string} */ line) => line.slice(0, column - 1) + NEXT_CLUE[line[column - 1]] + line.slice(column);
    edit(hasMoved ? board : { ...board, clues: board.clues.map((line, index) => (index === row - 1 ? cycled(line) : line)) });
  },
  undo,
});

/** @param {number} width @param {number} height @returns {Board} */
function emptyBoard(width, height) {
  return { clues: Array(height).fill(".".repeat(width)), arrows: [], url: "" };
}

/**
 * Rubs out the edge between two cells, or else draws it. What would branch or loop gives way.
 * @param {Cell[][]} arrows @param {Cell} from @param {Cell} to
 */
function withStroke(arrows, from, to) {
  const same = (/** @type {Cell} */ a, /** @type {Cell} */ b) => String(a) === String(b);
  const edges = arrows.flatMap((arrow) => arrow.slice(1).map((cell, index) => [arrow[index], cell]));
  let kept = edges.filter(([a, b]) => !((same(a, from) && same(b, to)) || (same(a, to) && same(b, from))));
  if (kept.length === edges.length) kept = [...edges.filter(([a, b]) => !same(a, from) && !same(b, to)), [from, to]];
  const next = new Map(kept.map(([a, b]) => [String(a), b]));
  const drawn = kept.filter(([a]) => !kept.some(([, b]) => same(a, b))).map(([tail]) => {
    const arrow = [tail];
    for (let cell = next.get(String(tail)); cell; cell = next.get(String(cell))) arrow.push(cell);
    return arrow;
  });
  // A loop has no tail, and so is missing here.
  return drawn.flat().length - drawn.length === kept.length ? drawn : arrows;
}

/** @param {Board} next @param {string} [remark] */
function edit(next, remark) {
  versions.push(next);
  show(next, remark);
}

function undo() {
  if (versions.length > 1) versions.pop();
  show(versions.at(-1) ?? board);
}

/** Each edit cancels the search for the one before. @param {Board} next */
function show(next, remark = "") {
  board = next;
  view.draw(board, null);
  statusLine.say("Searching…");
  statusLine.run(async (signal) => {
    const { url } = await ask("evolomino read", { board }, signal);
    share("set", { board: url });
    find("#set-link").setAttribute("href", url);
    find("#set-play").setAttribute("href", `#play?${new URLSearchParams({ board: url })}`);
    if (!board.arrows.length) return statusLine.say("Drag across the board to draw an arrow.");
    /** @type {{status: string, solutions: string[][]}} */
    const { status, solutions } = await ask("evolomino solve", { board }, signal);
    const cellsOf = (/** @type {string[]} */ rows) => rows.flatMap((line, r) => [...line].flatMap((mark, c) => (mark === "1" && board.clues[r][c] === "." ? [/** @type {Cell} */ ([r + 1, c + 1])] : [])));
    const ghost = status === "unique" ? cellsOf(solutions[0]) : [];
    view.draw(board, null, { ghost });
    statusLine.say(remark + verdict(status), moodOf(status));
    if (status === "unknown" || (status === "unique" && !showsRedundant.checked)) return;
    // The undecided cells are known long before the clues, and are drawn first.
    const wantsClues = status === "none" || showsRedundant.checked;
    const early = status === "multiple" && (await ask("evolomino audit", { board, until: "cells" }, signal));
    if (early && wantsClues) view.draw(board, null, { undecided: early.undecided });
    const { undecided, redundant, clashing, stopped } = wantsClues ? await ask("evolomino audit", { board }, signal) : early;
    const involved = clashing.involved_arrows ?? [];
    view.draw(board, null, { ghost, undecided, ringed: [...redundant, ...involved], broken: [...clashing.clues, ...clashing.arrows] });
    if (stopped && status === "none") return statusLine.say(`${remark}${verdict(status)} Time ran out before the cause was found.`, moodOf(status));
    const detail = {
      multiple: `${undecided.length} hatched cells are undecided.`,
      none: `The marked ${clashing.arrows.length ? "arrows" : "clues"} are to blame.${involved.length ? " The arrows with ringed tails take part." : ""}`,
      unique: redundant.length ? "Any one of the ringed clues could go." : "Every clue is needed.",
    }[status];
    statusLine.say(`${remark}${verdict(status)} ${detail}${stopped ? " (Time ran out before all were found.)" : ""}`, moodOf(status));
  }, "");
}

function repair() {
  statusLine.run(async (signal) => {
    const { url, added, status } = await ask("evolomino repair", { board }, signal);
    if (!url) return statusLine.say(status === "none" ? "No clue can repair a board that has no solution." : verdict(status), "bad");
    edit(await ask("evolomino read", { input: url }, signal), `Clues added: ${added.length}. `);
  }, "Repairing…");
}

/** @param {string} input */
function load(input) {
  openLine.run(async (signal) => {
    edit(await ask("evolomino read", { input }, signal));
    openLine.say("");
  });
}

/** @param {URLSearchParams} fields */
export function open(fields) {
  const link = fields.get("board");
  versions = [];
  if (link) load(link);
  else edit(board);
}

onSubmit(newForm, () => edit(emptyBoard(Number(field(newForm, "width").value), Number(field(newForm, "height").value))));
onSubmit(openForm, () => load(field(openForm, "link").value));
find("#set-undo").addEventListener("click", undo);
find("#set-repair").addEventListener("click", repair);
showsRedundant.addEventListener("change", () => show(board));
find("#set-downloads").append(...downloadButtons(["pdf", "svg", "png", "txt"], "evolomino read", () => ({ board }), statusLine));
