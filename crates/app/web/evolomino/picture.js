// Draws a board. A cell is one unit wide, and the centre of row r, column c is at (c, r).

import { at, cellsWhere, gridOf } from "../ui/cells.js";
import { svg } from "../ui/dom.js";

/** Half the side of a square. */
const HALF = 0.38;

/** @typedef {{top: number, left: number, rows: number, columns: number}} Part */

/** A box round a cell's centre. @param {Cell} cell @param {number} half */
function boxAt([row, column], half) {
  return `M${column - half} ${row - half}h${2 * half}v${2 * half}h${-2 * half}z`;
}

/** @param {number} x @param {number} y @param {number} arm */
function crossAt(x, y, arm) {
  return `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

/** @param {Cell} cell @param {number} radius */
function ringAt([row, column], radius) {
  return `M${column - radius} ${row}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** @template T @param {string} name @param {T[] | undefined} items @param {(item: T) => string} outline */
function layer(name, items, outline) {
  return items?.length ? svg("path", { class: name, d: items.map(outline).join("") }) : null;
}

/** @param {Cell[]} arrow */
function shaft(arrow) {
  return `M${arrow.map(([row, column]) => `${column} ${row}`).join("L")}`;
}

/** @param {Cell[]} arrow */
function head(arrow) {
  const [[fromY, fromX], [y, x]] = arrow.slice(-2);
  const [down, right] = [y - fromY, x - fromX];
  /** @param {number} ahead @param {number} aside */
  const corner = (ahead, aside) => `${x + ahead * right - aside * down} ${y + ahead * down + aside * right}`;
  return `M${corner(0.27, 0)}L${corner(-0.13, 0.19)}L${corner(-0.13, -0.19)}z`;
}

/** Squares that share a side are drawn as one shape. @param {(cell: Cell) => boolean} isSquare */
function joined(isSquare) {
  return (/** @type {Cell} */ [row, column]) => {
    const [right, below] = [isSquare([row, column + 1]), isSquare([row + 1, column])];
    return [
      boxAt([row, column], HALF),
      right && boxAt([row, column + 0.5], HALF),
      below && boxAt([row + 0.5, column], HALF),
      right && below && isSquare([row + 1, column + 1]) && boxAt([row + 0.5, column + 0.5], HALF),
    ]
      .filter(Boolean)
      .join("");
  };
}

/**
 * Browsers misplace text that is under a pixel high, so it is set large and scaled down.
 * @param {string} name @param {number} x @param {number} y @param {string | null} words
 */
function text(name, x, y, words) {
  return svg("text", { class: name, dy: "0.35em", transform: `translate(${x} ${y}) scale(0.01)` }, words);
}

/** @param {Highlights["shares"]} shares @param {Set<string>} onArrows */
function shareLabels(shares, onArrows) {
  if (!shares) return [];
  return cellsWhere(shares, (share) => share !== null).flatMap((cell) => {
    const share = at(shares, cell);
    const [row, column] = cell;
    return [
      svg("path", { class: "share", d: boxAt(cell, 0.5), "fill-opacity": 0.06 + Number(share) / 200 }),
      onArrows.has(String(cell))
        ? text("per-cent small", column - 0.27, row - 0.31, share)
        : text("per-cent", column, row, share),
    ];
  });
}

/** @param {Board} board @param {string[] | null} marks `1` is a square and `0` an empty cell. @param {Highlights} highlights */
export function layers({ clues, arrows }, marks, highlights) {
  const withClue = (/** @type {string} */ sign) => cellsWhere(clues, (clue) => clue === sign);
  const isMarked = (/** @type {Cell} */ cell, /** @type {string} */ sign) =>
    at(clues, cell) === "." && marks !== null && at(marks, cell) === sign;
  const isSquare = (/** @type {Cell} */ cell) => at(clues, cell) === "O" || isMarked(cell, "1");
  const onArrows = new Set(arrows.flat().map(String));
  // On an arrow, a cross in the middle would be hidden.
  const cross = (/** @type {Cell} */ [row, column]) =>
    onArrows.has(String([row, column])) ? crossAt(column - 0.29, row - 0.29, 0.09) : crossAt(column, row, 0.11);
  const shares = shareLabels(highlights.shares, onArrows);
  const ghosts = new Set(highlights.ghost?.map(String));
  const evidence = new Set(highlights.evidence?.map(String));
  return [
    svg("rect", { class: "paper", x: 0.5, y: 0.5, width: clues[0].length, height: clues.length }),
    layer("evidence", highlights.evidence, (cell) => boxAt(cell, 0.5)),
    layer("undecided", highlights.undecided, (cell) => boxAt(cell, 0.5)),
    ...shares.filter((shape) => shape.tagName === "path"),
    // Shading leaves a rim, where it would hide that the cell is to be looked at.
    layer("shaded", withClue("#"), (cell) => boxAt(cell, evidence.has(String(cell)) ? 0.38 : 0.5)),
    svg("path", { class: "lines", d: lines(clues.length, clues[0].length) }),
    layer(
      "ghost",
      highlights.ghost,
      joined((cell) => ghosts.has(String(cell))),
    ),
    layer("square", marks ? cellsWhere(clues, (_, cell) => isSquare(cell)) : withClue("O"), joined(isSquare)),
    layer("given", withClue("O"), (cell) => boxAt(cell, HALF - 0.03)),
    layer(
      "empty",
      cellsWhere(clues, (_, cell) => isMarked(cell, "0")),
      cross,
    ),
    layer("to-fill", highlights.toFill, (cell) => boxAt(cell, HALF - 0.03)),
    layer("to-empty", highlights.toEmpty, ([row, column]) => crossAt(column, row, 0.24)),
    layer("halo", arrows, (arrow) => shaft(arrow) + head(arrow)),
    layer("shaft", arrows, shaft),
    layer("head", arrows, (arrow) => head(arrow) + ringAt(arrow[0], 0.08)),
    ...shares.filter((shape) => shape.tagName === "text"),
    layer("ringed", highlights.ringed, (cell) => ringAt(cell, 0.42)),
    layer("broken", highlights.broken, (cell) => boxAt(cell, 0.45)),
  ];
}

/** @param {number} rows @param {number} columns */
function lines(rows, columns) {
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0.5 ${row + 0.5}h${columns}`);
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column + 0.5} 0.5v${rows}`);
  return [...across, ...down].join("");
}

/**
 * A still picture, with numbered rows and columns if it is of a `part`.
 * @param {string} label @param {Board} board @param {string[] | null} marks @param {Highlights} highlights @param {Part} [part]
 */
export function picture(label, board, marks = null, highlights = {}, part) {
  const { top, left, rows, columns } = part ?? {
    top: 1,
    left: 1,
    rows: board.clues.length,
    columns: board.clues[0].length,
  };
  const margin = part ? 0.7 : 0.04;
  const inner = { x: left - 0.52, y: top - 0.52, width: columns + 0.04, height: rows + 0.04 };
  const numbers = [
    ...gridOf(rows, 1, ([row]) => text("number", left - 0.85, top + row - 1, String(top + row - 1))),
    ...gridOf(1, columns, ([, column]) => text("number", left + column - 1, top - 0.8, String(left + column - 1))),
  ];
  const [width, height] = [columns + margin + 0.04, rows + margin + 0.04];
  return svg(
    "svg",
    {
      class: "picture",
      viewBox: `${left - 0.5 - margin} ${top - 0.5 - margin} ${width} ${height}`,
      width: 28 * width,
      height: 28 * height,
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
    },
    svg("svg", { ...inner, viewBox: Object.values(inner).join(" ") }, ...layers(board, marks, highlights)),
    ...(part ? numbers.flat() : []),
  );
}
