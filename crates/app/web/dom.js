// Small helpers. Text always goes in as text, never as markup.

import { download } from "./engine.js";
import { sentence } from "./words.js";

/** @param {string} selector @param {ParentNode} [within] */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** A field of a form. @param {HTMLElement} form @param {string} name */
export function field(form, name) {
  return /** @type {HTMLInputElement} */ (find(`[name=${name}]`, form));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} action */
export function button(label, action) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {HTMLElement} form @param {() => void} action */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** A place for messages, and the one job that may write there. A new job cancels the one before. */
export class StatusLine {
  /** @param {HTMLElement} place */
  constructor(place) {
    this.place = place;
    this.current = new AbortController();
  }

  /** @param {string} text @param {"" | "good" | "bad"} [mood] */
  say(text, mood = "") {
    this.place.textContent = text;
    this.place.className = `message ${mood}`;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} job @param {string} [meanwhile] is said if the job is slow */
  async run(job, meanwhile = "Working…") {
    this.current.abort();
    const { signal } = (this.current = new AbortController());
    const timer = setTimeout(() => signal.aborted || (meanwhile && this.say(meanwhile)), 300);
    this.place.setAttribute("aria-busy", "true");
    try {
      await job(signal);
    } catch (error) {
      if (!signal.aborted) this.say(sentence(/** @type {Error} */ (error).message), "bad");
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.place.removeAttribute("aria-busy");
      if (!signal.aborted && meanwhile && this.place.textContent === meanwhile) this.say("");
    }
  }
}

/** A button for each format. @param {string[]} formats @param {string} command @param {() => Record<string, unknown>} fields @param {StatusLine} statusLine */
export function downloadButtons(formats, command, fields, statusLine) {
  const name = command.split(" ")[0];
  const save = (/** @type {string} */ format) => download(command, fields(), `${name}.${format}`).catch((error) => statusLine.say(sentence(error.message), "bad"));
  return formats.map((format) => button(`Download ${format.toUpperCase()}`, () => save(format)));
}

/**
 * Back and Next over the steps of an explanation.
 * @param {HTMLElement} place @param {number} count @param {(index: number) => void} show @param {() => void} close
 */
export function stepper(place, count, show, close) {
  let index = 0;
  const label = element("span");
  const [back, next] = [button("Back", () => go(-1)), button("Next", () => go(1))];
  /** @param {number} by */
  function go(by) {
    index = Math.max(0, Math.min(count - 1, index + by));
    label.textContent = `Step ${index + 1} of ${count}`;
    back.setAttribute("aria-disabled", String(index === 0));
    next.setAttribute("aria-disabled", String(index === count - 1));
    show(index);
  }
  place.replaceChildren(element("div", { class: "row stepper" }, back, next, label, button("Close", close)));
  go(0);
  next.focus();
}

/** @typedef {string | number | null} Value */

/**
 * A square to look at. Each symbol is isolated, so that Hebrew keeps its place.
 * @param {(Value | Value[])[][]} rows @param {string} caption @param {(row: number, column: number) => string} [classOf] from 1
 */
export function squareTable(rows, caption, classOf = () => "") {
  const content = (/** @type {Value | Value[]} */ value) => [value].flat().flatMap((part) => [" ", element("bdi", {}, String(part ?? ""))]).slice(1);
  const body = rows.map((row, r) => element("tr", {}, ...row.map((value, c) => element("td", { class: classOf(r + 1, c + 1) }, ...content(value)))));
  return element("div", {}, element("table", {}, element("caption", {}, caption), ...body));
}

/** @param {number[][] | undefined} cells @param {number} row @param {number} column */
export function holds(cells, row, column) {
  return (cells ?? []).some((cell) => cell[0] === row && cell[1] === column);
}
