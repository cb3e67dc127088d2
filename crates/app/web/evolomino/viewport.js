// The window on a board, which fits it to the screen, zooms and pans.

import { t } from "../core/language.js";
import { box, button, h } from "../ui/dom.js";

/** Sides of a cell, in pixels. */
const CELL = { least: 9, most: 96, largestFitted: 72, forMouse: 16, forFinger: 30 };
/** The width of the numbers of the rows, as board.css has it. */
const RULER = 22;
const ZOOM_STEP = 1.25;

export class Viewport {
  element = h("div", { class: "viewport" });
  #size = { rows: 1, columns: 1 };
  #cell = CELL.least;
  #isFitted = true;
  /** @type {{x: number, y: number, spread: number} | null} */
  #fingers = null;

  buttons = box(
    "row zoom",
    button("−", () => this.#zoomBy(1 / ZOOM_STEP), { class: "small", "aria-label": t("Zoom out", "Reduzir") }),
    button("+", () => this.#zoomBy(ZOOM_STEP), { class: "small", "aria-label": t("Zoom in", "Ampliar") }),
    button(t("Whole board", "Tabuleiro inteiro"), () => this.#setCell(this.#fitted()), { class: "small" }),
  );

  constructor() {
    // Scroll bars come and go with the zoom, so only the outer width counts as a change of room.
    let width = 0;
    new ResizeObserver(() => {
      if (width !== (width = this.element.offsetWidth) && this.#isFitted) requestAnimationFrame(() => this.#fit());
    }).observe(this.element);
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.element.addEventListener("touchmove", (event) => this.#pinch(event), { passive: false });
    this.element.addEventListener("touchend", () => (this.#fingers = null));
  }

  /** @param {number} rows @param {number} columns */
  resize(rows, columns) {
    this.#size = { rows, columns };
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--columns", String(columns));
    this.#fit();
  }

  #fitted() {
    const height = parseFloat(getComputedStyle(this.element).maxHeight) || innerHeight;
    const { rows, columns } = this.#size;
    const room = Math.min((this.element.offsetWidth - RULER - 2) / columns, (height - RULER - 2) / rows);
    return Math.min(CELL.largestFitted, Math.floor(room));
  }

  /** The whole board, unless its cells would be too small to hit. */
  #fit() {
    const least = matchMedia("(pointer: coarse)").matches ? CELL.forFinger : CELL.forMouse;
    this.#setCell(Math.max(least, this.#fitted()));
    this.#isFitted = true;
    this.buttons.hidden = this.#fitted() >= 1.2 * CELL.forFinger;
  }

  /** @param {number} side */
  #setCell(side) {
    this.#cell = Math.max(CELL.least, Math.min(CELL.most, side));
    this.#isFitted = false;
    this.element.style.setProperty("--cell", `${this.#cell}px`);
    this.buttons.hidden = false;
  }

  /** Keeps a point of the screen where it is. @param {number} factor @param {{x: number, y: number}} [point] */
  #zoomBy(factor, point) {
    const frame = this.element.getBoundingClientRect();
    const x = (point ? point.x - frame.left : frame.width / 2) - RULER;
    const y = (point ? point.y - frame.top : frame.height / 2) - RULER;
    const [column, row] = [(this.element.scrollLeft + x) / this.#cell, (this.element.scrollTop + y) / this.#cell];
    this.#setCell(this.#cell * factor);
    this.element.scrollTo(column * this.#cell - x, row * this.#cell - y);
  }

  /** A pinch on a touchpad arrives as the wheel with Ctrl. @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
  }

  /** @param {TouchEvent} event */
  #pinch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const now = {
      x: (one.clientX + other.clientX) / 2,
      y: (one.clientY + other.clientY) / 2,
      spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    };
    if (this.#fingers) {
      this.#zoomBy(now.spread / this.#fingers.spread, now);
      this.element.scrollBy(this.#fingers.x - now.x, this.#fingers.y - now.y);
    }
    this.#fingers = now;
  }
}
