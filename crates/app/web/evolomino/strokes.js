// Turns the mouse, a finger and the keyboard into taps on cells and strokes across them.

import { KEY_MOVES, isSameCell } from "../ui/cells.js";

/**
 * @typedef {object} Stroke One gesture, which is undone as one.
 * @property {Cell} start
 * @property {boolean} isSecondary
 */
/**
 * @typedef {object} Handlers
 * @property {(stroke: Stroke) => void} tap
 * @property {(stroke: Stroke, from: Cell, to: Cell) => void} drag The stroke has reached a neighbour.
 */
/**
 * @typedef {object} Surface
 * @property {HTMLElement} grid
 * @property {() => Cell} size
 * @property {() => Cell} cursor
 * @property {(cell: Cell) => void} moveCursor
 */

/** @param {Surface} surface @param {Handlers} handlers */
export function listenForStrokes({ grid, size, cursor, moveCursor }, { tap, drag }) {
  /** @type {(Stroke & {at: Cell, hasMoved: boolean, pointer: number}) | null} */
  let stroke = null;

  /** @param {number} row @param {number} column @returns {Cell} */
  const onBoard = (row, column) => [Math.max(1, Math.min(size()[0], row)), Math.max(1, Math.min(size()[1], column))];

  /** @param {PointerEvent} event */
  function cellAt({ clientX, clientY }) {
    const { top, left, width, height } = grid.getBoundingClientRect();
    return onBoard(
      Math.ceil(((clientY - top) / height) * size()[0]),
      Math.ceil(((clientX - left) / width) * size()[1]),
    );
  }

  grid.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    stroke = null;
    if (!event.isPrimary || event.button === 1) return;
    const start = cellAt(event);
    stroke = { start, at: start, isSecondary: event.button === 2, hasMoved: false, pointer: event.pointerId };
    grid.setPointerCapture(event.pointerId);
  });

  grid.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    // Where a swipe pans, the browser sends a few moves before it takes the finger over.
    if (event.pointerType === "touch" && !grid.classList.contains("draws-by-touch")) return;
    const target = cellAt(event);
    // A quick stroke skips cells, so it is followed one neighbour at a time.
    while (!isSameCell(stroke.at, target)) {
      const from = stroke.at;
      const [down, right] = [target[0] - from[0], target[1] - from[1]];
      const isUpright = Math.abs(down) > Math.abs(right);
      stroke.at = isUpright ? [from[0] + Math.sign(down), from[1]] : [from[0], from[1] + Math.sign(right)];
      stroke.hasMoved = true;
      drag(stroke, from, stroke.at);
    }
  });

  grid.addEventListener("pointerup", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    if (!stroke.hasMoved) tap(stroke);
    moveCursor(stroke.at);
    stroke = null;
  });

  grid.addEventListener("pointercancel", () => (stroke = null));
  grid.addEventListener("contextmenu", (event) => event.preventDefault());

  /** Moves with Shift held are one stroke. @type {Stroke | null} */
  let keyStroke = null;
  grid.addEventListener("keyup", (event) => event.shiftKey || (keyStroke = null));
  grid.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [from, move] = [cursor(), KEY_MOVES[event.key]];
    if (move) {
      const to = onBoard(from[0] + move[0], from[1] + move[1]);
      moveCursor(to);
      if (event.shiftKey && !isSameCell(from, to)) drag((keyStroke ??= { start: from, isSecondary: false }), from, to);
    } else if ([" ", "Enter", "x", "X"].includes(event.key)) {
      tap({ start: from, isSecondary: event.key.toLowerCase() === "x" });
    } else {
      return;
    }
    event.preventDefault();
  });
}
