// A board to work on: its picture, under a grid of cells that take the focus and can be read aloud.

import { t } from "../core/language.js";
import { at, gridOf } from "../ui/cells.js";
import { box, fill, h, labelled, makeRoomBelow, svg } from "../ui/dom.js";
import { cellName } from "../ui/words.js";
import { layers } from "./picture.js";
import { listenForStrokes } from "./strokes.js";
import { Viewport } from "./viewport.js";

/** @returns {Record<HighlightName, string>} */
export function highlightNames() {
  return {
    evidence: t("look here", "olhe aqui"),
    ringed: t("ringed", "com um círculo"),
    broken: t("at fault", "com erro"),
    undecided: t("undecided", "indefinida"),
    ghost: t("square of the solution", "quadrado da solução"),
    toFill: t("must be a square", "tem de ser quadrado"),
    toEmpty: t("must be empty", "tem de ficar vazia"),
  };
}

/** @param {Cell} from @param {Cell | undefined} to */
function direction(from, to) {
  if (!to) return t("head of an arrow", "ponta de seta");
  if (to[0] !== from[0])
    return to[0] < from[0] ? t("arrow going up", "seta para cima") : t("arrow going down", "seta para baixo");
  return to[1] < from[1]
    ? t("arrow going left", "seta para a esquerda")
    : t("arrow going right", "seta para a direita");
}

/** What a screen reader says of each cell. @param {Board} board @param {string[] | null} marks @param {Highlights} highlights */
function spoken({ clues, arrows }, marks, highlights) {
  /** @type {Record<string, string>} */
  const contents = {
    O: t("given square", "quadrado dado"),
    "#": t("shaded", "sombreada"),
    1: t("square", "quadrado"),
    0: t("marked empty", "marcada como vazia"),
  };
  const words = gridOf(clues.length, clues[0].length, (cell) => {
    const share = highlights.shares && at(highlights.shares, cell);
    return [cellName(cell), contents[at(clues, cell)] ?? (marks && contents[at(marks, cell)]), share && `${share}%`];
  });
  for (const arrow of arrows) arrow.forEach((cell, index) => at(words, cell).push(direction(cell, arrow[index + 1])));
  for (const [name, said] of Object.entries(highlightNames())) {
    for (const cell of highlights[/** @type {HighlightName} */ (name)] ?? []) at(words, cell).push(said);
  }
  return words.map((row) => row.map((parts) => parts.filter(Boolean).join(", ")));
}

export class BoardView {
  #viewport = new Viewport();
  #picture = svg("svg", { class: "picture", "aria-hidden": "true" });
  #grid = h("div", { class: "cells", role: "grid", "aria-label": t("Board", "Tabuleiro") });
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Cell} */
  #cursor = [1, 1];

  /** @param {import("./strokes.js").Handlers} handlers @param {boolean} drawsByTouch Whether one finger draws or pans. */
  constructor(handlers, drawsByTouch) {
    const finger = h("input", { type: "checkbox", checked: drawsByTouch });
    const follow = () => this.#grid.classList.toggle("draws-by-touch", finger.checked);
    finger.addEventListener("change", follow);
    follow();
    const touch = box("for-touch", labelled(t("A swipe draws", "Desenhar com o dedo"), finger));
    this.element = box("board", this.#viewport.element, box("row", this.#viewport.buttons, touch));
    this.#grid.addEventListener("focusin", ({ target }) => {
      const row = this.#cells.findIndex((cells) => cells.some((cell) => cell === target));
      this.#setCursor([row + 1, this.#cells[row].findIndex((cell) => cell === target) + 1]);
    });
    const surface = {
      grid: this.#grid,
      size: () => /** @type {Cell} */ ([this.#cells.length, this.#cells[0].length]),
      cursor: () => this.#cursor,
      moveCursor: (/** @type {Cell} */ cell) => at(this.#cells, cell)?.focus(),
    };
    listenForStrokes(surface, handlers);
  }

  /** @param {Board} board @param {string[] | null} marks @param {Highlights} highlights */
  draw(board, marks, highlights = {}) {
    const [rows, columns] = [board.clues.length, board.clues[0].length];
    if (this.#cells.length !== rows || this.#cells[0].length !== columns) this.#layOut(rows, columns);
    fill(this.#picture, ...layers(board, marks, highlights));
    spoken(board, marks, highlights).forEach((row, r) =>
      row.forEach((words, c) => this.#cells[r][c].ariaLabel === words || (this.#cells[r][c].ariaLabel = words)),
    );
  }

  /** Pans to a cell. @param {Cell} cell */
  reveal(cell) {
    const { element } = this.#viewport;
    makeRoomBelow(element);
    const [frame, target] = [element.getBoundingClientRect(), at(this.#cells, cell).getBoundingClientRect()];
    element.scrollBy(target.x - frame.x - frame.width / 2, target.y - frame.y - frame.height / 2);
  }

  /** @param {Cell} cell */
  #setCursor(cell) {
    at(this.#cells, this.#cursor)?.setAttribute("tabindex", "-1");
    at(this.#cells, cell).tabIndex = 0;
    this.#cursor = cell;
  }

  /** @param {number} rows @param {number} columns */
  #layOut(rows, columns) {
    this.#cells = gridOf(rows, columns, () => h("div", { role: "gridcell", tabindex: -1 }));
    this.#setCursor([1, 1]);
    fill(this.#grid, ...this.#cells.map((cells) => h("div", { role: "row" }, ...cells)));
    this.#picture.setAttribute("viewBox", `0.5 0.5 ${columns} ${rows}`);
    /** @param {string} name @param {number} length */
    const ruler = (name, length) =>
      h(
        "div",
        { class: `ruler ${name}`, "aria-hidden": "true" },
        ...Array.from({ length }, (_, index) => h("span", {}, String(index + 1))),
      );
    const sheet = box(
      "sheet",
      box("ruler corner"),
      ruler("across", columns),
      ruler("down", rows),
      box("field", this.#picture, this.#grid),
    );
    fill(this.#viewport.element, sheet);
    this.#viewport.resize(rows, columns);
  }
}
