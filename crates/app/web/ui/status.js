// A place for the engine's answers and errors, and for the signs of life of long work.

import { t } from "../core/language.js";
import { Refusal } from "../engine/ask.js";
import { onProgress } from "../engine/progress.js";
import { box, button, fill, h } from "./dom.js";
import { Gauge } from "./gauge.js";
import { sentence } from "./words.js";

/** @typedef {"" | "good" | "bad"} Mood */

/** Quicker work shows nothing, so the page does not flicker. */
const PATIENCE_MS = 300;

/** What it says is about one state, and vanishes with that state. */
export class Status {
  #owner;
  #message = h("p", { class: "message", role: "status" });
  #progress = box("progress");
  #activity = h("span");
  #task = new AbortController();
  element = box("status", this.#message, this.#progress);

  /** @param {{readonly signal: AbortSignal}} owner */
  constructor(owner) {
    this.#owner = owner;
    this.clear = this.clear.bind(this);
  }

  /** @param {string} text @param {Mood} [mood] */
  say(text, mood = "") {
    this.#message.textContent = text;
    this.#message.className = `message ${mood}`;
    this.#owner.signal.addEventListener("abort", this.clear);
  }

  /** Names the stage that the work has reached. @param {string} text */
  doing(text) {
    this.#activity.textContent = text;
  }

  clear() {
    this.#task.abort();
    this.#message.textContent = "";
    this.#finish();
  }

  /** Starts work in place of any before it. @param {(signal: AbortSignal) => Promise<unknown>} work */
  async run(work, activity = t("Working…", "Trabalhando…")) {
    this.clear();
    this.#task = new AbortController();
    const { signal } = this.#task;
    const again = () => button(t("Try again", "Tentar de novo"), () => this.run(work, activity));
    this.say("");
    this.doing(activity);
    this.element.setAttribute("aria-busy", "true");
    const timer = this.#showLife(signal, () => {
      this.#task.abort();
      this.#finish(h("span", {}, t("Stopped.", "Interrompido.")), again());
      this.#progress.querySelector("button")?.focus();
    });
    signal.addEventListener("abort", () => clearInterval(timer));
    try {
      await work(signal);
      if (!signal.aborted) this.#finish();
    } catch (error) {
      if (signal.aborted) return;
      this.say(sentence(error instanceof Error ? error.message : String(error)), "bad");
      this.#finish(!(error instanceof Refusal) && again());
    } finally {
      clearInterval(timer);
    }
  }

  /** @param {import("./dom.js").Child[]} remains */
  #finish(...remains) {
    this.element.removeAttribute("aria-busy");
    fill(this.#progress, ...remains);
  }

  /** @param {AbortSignal} signal @param {() => void} stop */
  #showLife(signal, stop) {
    const gauge = new Gauge();
    onProgress(signal, (progress) => gauge.take(progress));
    return setInterval(() => {
      gauge.draw();
      if (gauge.bar.parentNode) return;
      // The words come last, as they keep changing and would move the button.
      fill(this.#progress, gauge.bar, this.#activity, button(t("Stop", "Parar"), stop), gauge.words);
    }, PATIENCE_MS);
  }
}
