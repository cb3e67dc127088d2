// How far long work has come: a bar, and the same in words.

import { t } from "../core/language.js";
import { h } from "./dom.js";
import { countWords } from "./words.js";

/** @typedef {import("../engine/progress.js").Progress} Progress */

/** @param {Progress} progress */
function tallyWords({ done, items = 0, percent, found, cases }) {
  if (items > 1) return [t(`${done} of ${items} done`, `${done} de ${items} prontos`)];
  return [
    percent && `${percent}%`,
    found && !cases && t(`${countWords(found)} found so far`, `achados até aqui: ${countWords(found)}`),
    cases && t(`${countWords(cases)} arrangements tried`, `arranjos tentados: ${countWords(cases)}`),
  ];
}

/** Work may be several requests in turn, and this shows the latest. */
export class Gauge {
  bar = h("progress", { "aria-label": t("Progress", "Progresso") });
  words = h("span", { class: "help" });
  #start = performance.now();
  #limit = Infinity;
  /** @type {Progress} */
  #progress = {};

  /** @param {Progress} progress */
  take(progress) {
    this.#progress = progress;
    if (progress.seconds === undefined) return;
    this.#limit = progress.seconds;
    this.#start = performance.now();
  }

  /** A search that cannot tell how much is left fills the bar with the time that it may take. */
  draw() {
    const { done = 0, items = 0, percent = 0 } = this.#progress;
    const seconds = (performance.now() - this.#start) / 1000;
    const share = items > 1 ? done / items : percent / 100 || seconds / this.#limit;
    if (share > 0) this.bar.value = share;
    else this.bar.removeAttribute("value");
    const [spent, limit] = [Math.round(seconds), this.#limit];
    const hasLimit = spent <= limit && limit < Infinity;
    const clock = hasLimit ? t(`${spent} s of at most ${limit} s`, `${spent} s de no máximo ${limit} s`) : `${spent} s`;
    this.words.textContent = [...tallyWords(this.#progress), clock].filter(Boolean).join(" · ");
  }
}
