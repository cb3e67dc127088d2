// A square to type in, with numbered rows and columns, and room for the sums of its lines.

import { KEY_MOVES, at, gridOf } from "../ui/cells.js";
import { fill, h } from "../ui/dom.js";
import { cellName } from "../ui/words.js";
import { fitCells } from "./table.js";

/**
 * @typedef {object} Entries
 * @property {string[][]} texts
 * @property {(cell: Cell) => string} classOf
 * @property {(cell: Cell) => boolean} isFixed
 * @property {(cell: Cell) => string} [noteOf] Small print in a cell, such as its pencil marks.
 */

/**
 * @typedef {object} Options
 * @property {string} label
 * @property {(cell: Cell, text: string, input: HTMLInputElement) => void} enter
 * @property {(text: string, cell: Cell) => void} [paste] Gets a pasted text of several values.
 * @property {boolean} [hasSums]
 */

export class EntryGrid {
  #options;
  #table = h("table", { class: "square entries", role: "presentation" });
  /** @type {HTMLInputElement[][]} */
  #inputs = [];
  /** In the engine's order: rows, columns, the diagonal and the anti-diagonal. @type {HTMLOutputElement[]} */
  sums = [];

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.element = h("div", { class: "scrolling", role: "group", "aria-label": options.label }, this.#table);
  }

  /** @param {Entries} entries */
  show({ texts, classOf, isFixed, noteOf }) {
    if (this.#inputs.length !== texts.length) this.#layOut(texts.length);
    gridOf(texts.length, texts.length, (cell) => {
      const input = at(this.#inputs, cell);
      const [place, note] = [/** @type {HTMLElement} */ (input.parentElement), noteOf?.(cell) ?? ""];
      if (input.value !== at(texts, cell)) input.value = at(texts, cell);
      input.readOnly = isFixed(cell);
      input.ariaLabel = [cellName(cell), note].filter(Boolean).join(", ");
      place.className = classOf(cell);
      input.ariaInvalid = place.classList.contains("clash") ? "true" : null;
      fill(/** @type {Element} */ (place.firstElementChild), note);
    });
    this.fit();
  }

  fit() {
    const texts = this.#inputs
      .flat()
      .flatMap((input) => [input.value, (input.previousSibling?.textContent ?? "").slice(0, -2)]);
    fitCells(this.#table, texts, this.#inputs.length + (this.#options.hasSums ? 1.7 : 0.5));
  }

  /** @param {Cell} cell */
  #input(cell) {
    const input = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    input.addEventListener("input", () => this.#options.enter(cell, input.value, input));
    input.addEventListener("focus", () => input.select());
    input.addEventListener("keydown", (event) => this.#move(event, cell));
    input.addEventListener("paste", (event) => {
      // Tabs at the ends are the blank cells of a spreadsheet, and must stay.
      const text = event.clipboardData?.getData("text") ?? "";
      if (!this.#options.paste || !/[\t;[]|\S\s*\n\s*\S|\/.*\/|(\d\s+){3}/.test(text)) return;
      event.preventDefault();
      this.#options.paste(text, cell);
    });
    return input;
  }

  /** Left and Right move within a text until they reach its end. @param {KeyboardEvent} event @param {Cell} cell */
  #move(event, [row, column]) {
    const { selectionStart, selectionEnd, value } = at(this.#inputs, [row, column]);
    const move = KEY_MOVES[event.key];
    const isWithin =
      (event.key === "ArrowLeft" && selectionStart !== 0) ||
      (event.key === "ArrowRight" && selectionEnd !== value.length);
    if (!move || isWithin || event.shiftKey || event.altKey) return;
    event.preventDefault();
    at(this.#inputs, [row + move[0], column + move[1]])?.focus();
  }

  /** @param {number} order */
  #layOut(order) {
    const { hasSums } = this.#options;
    this.#inputs = gridOf(order, order, (cell) => this.#input(cell));
    this.sums = hasSums ? Array.from({ length: 2 * order + 2 }, () => h("output", { "aria-live": "off" })) : [];
    const number = (/** @type {number} */ index) =>
      h("td", { class: "margin number", "aria-hidden": "true" }, index < 0 ? "" : String(index + 1));
    const sum = (/** @type {number} */ index) => hasSums && h("td", { class: "margin" }, this.sums[index]);
    const columns = [...this.#inputs.keys()];
    const cell = (/** @type {HTMLInputElement} */ input) => h("td", {}, h("small", { "aria-hidden": "true" }), input);
    const rows = [
      h("tr", {}, number(-1), ...columns.map(number), sum(2 * order + 1)),
      ...this.#inputs.map((inputs, row) => h("tr", {}, number(row), ...inputs.map(cell), sum(row))),
      hasSums && h("tr", {}, number(-1), ...columns.map((column) => sum(order + column)), sum(2 * order)),
    ];
    fill(this.#table, h("tbody", {}, ...rows));
  }
}
