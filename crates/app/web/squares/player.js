// Filling a Latin or a magic square, with hints. The subject says how the engine is asked.

import { t } from "../core/language.js";
import { Refusal } from "../engine/ask.js";
import { at } from "../ui/cells.js";
import { typingGroup } from "../ui/controls.js";
import { box, button, fill, h, help, makeRoomBelow } from "../ui/dom.js";
import { Hints } from "../ui/hints.js";
import { Status } from "../ui/status.js";
import { stepper } from "../ui/stepper.js";
import { sentence, solvedWords, squareName, verdictWords } from "../ui/words.js";
import { EntryGrid } from "./entry-grid.js";
import { hintOf } from "./hint.js";
import { afterSteps, cellsIn, pencilMarks, stepWords, withEntry } from "./steps.js";
import { classes } from "./table.js";

/** @typedef {import("./steps.js").Layers} Layers */
/** @typedef {import("./hint.js").Place} Place */
/** @typedef {{clues: Layers, entries: Layers}} Game `entries` has the clues too. */

/**
 * @typedef {object} Subject
 * @property {string} title
 * @property {string} rules
 * @property {import("../ui/dom.js").Child[]} panels
 * @property {(entries: Layers, signal: AbortSignal) => Promise<SquareHint>} hint
 * @property {(signal: AbortSignal) => Promise<SquareExplanation>} explain
 * @property {(entries: Layers, grid: EntryGrid, signal: AbortSignal) => Promise<{clash: Place[], message: string}>} check
 * @property {(value: Value) => string} written
 * @property {"none" | "numeric" | "text"} keyboard That of a phone.
 * @property {string[][]} [symbols] Those of each square, for a keypad.
 * @property {string[][]} [letters] What some blank cells are equal to.
 * @property {boolean} [hasSums]
 */

export class SquarePlayer {
  #session;
  #subject;
  #status;
  #hints;
  #grids;
  #explanation = box("");
  /** @type {Place[]} */
  #clash = [];

  /** @param {Session<Game>} session @param {Subject} subject */
  constructor(session, subject) {
    this.#session = session;
    this.#subject = subject;
    this.#status = new Status(session);
    this.#hints = new Hints(
      {
        position: () => session.state.entries,
        ask: async (signal) =>
          hintOf(await subject.hint(session.state.entries, signal), session.state.entries, subject.written),
        edit: (change) => session.edit(({ entries }) => ({ entries: change(entries) })),
        redraw: (place) => {
          if (this.#explanation.hasChildNodes()) this.show();
          else this.#draw();
          if (place) makeRoomBelow(this.#grids[0].element);
        },
      },
      this.#status,
    );
    this.#grids = session.state.clues.map((_, index) => this.#grid(index));
    const actions = box(
      "row",
      ...this.#hints.buttons,
      button(t("Explain it all", "Explicar tudo"), () => this.#explain()),
      button(t("Start again", "Recomeçar"), () => session.edit(({ clues }) => ({ entries: clues }))),
    );
    this.element = box(
      "workbench",
      box("lead", h("p", { class: "caption" }, subject.title), help(subject.rules)),
      box(
        "board gallery",
        ...this.#grids.map((grid, index) => box("playing", grid.element, this.#keypad(grid, index))),
      ),
      box("side", actions, this.#status.element, this.#hints.element, this.#explanation, ...subject.panels),
    );
  }

  /** @param {number} index */
  #grid(index) {
    const symbols = this.#subject.symbols?.[index] ?? [];
    return new EntryGrid({
      label: squareName(index),
      hasSums: this.#subject.hasSums,
      enter: (cell, typed, input) => {
        const isMeant = (/** @type {string} */ symbol) => symbol.toLowerCase() === typed.trim().toLowerCase();
        const text = symbols.includes(typed) ? typed : (symbols.find(isMeant) ?? typed);
        this.#session.edit(
          ({ entries }) => ({ entries: withEntry(entries, { cell, square: index + 1 }, text) }),
          typingGroup(input),
        );
        // Where no symbol is longer than this, the next key replaces it.
        if (symbols.length && symbols.every((symbol) => symbol.length <= text.length)) input.select();
      },
    });
  }

  /** Buttons that put a symbol in the cell that had the focus last. @param {EntryGrid} grid @param {number} index */
  #keypad(grid, index) {
    const symbols = this.#subject.symbols?.[index];
    if (!symbols) return null;
    /** @type {HTMLInputElement | null} */
    let chosen = null;
    grid.element.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && (chosen = target));
    const put = (/** @type {string} */ symbol) => {
      if (!chosen || chosen.readOnly)
        return this.#status.say(t("Choose a blank cell first.", "Escolha antes uma casa vazia."));
      chosen.value = symbol;
      chosen.dispatchEvent(new Event("input"));
      chosen.focus();
    };
    const keys = symbols.map((symbol) => button(symbol, () => put(symbol)));
    return box(
      "row keypad",
      ...keys,
      button("⌫", () => put(""), { "aria-label": t("Clear the cell", "Limpar a casa") }),
    );
  }

  show() {
    this.#clash = [];
    fill(this.#explanation);
    this.#hints.update();
    this.#draw();
    for (const sum of this.#grids[0].sums) fill(sum);
    for (const input of this.element.querySelectorAll("td input"))
      input.setAttribute("inputmode", this.#subject.keyboard);
    this.#status.run((signal) => this.#check(signal));
  }

  #draw() {
    this.#drawEntries(this.#session.state.entries, { clash: this.#clash, ...this.#hints.highlights }, false);
  }

  /** @param {Layers} entries @param {import("./hint.js").Shown} shown @param {boolean} isExplaining */
  #drawEntries(entries, { ringed = [], clash = [], evidence, step }, isExplaining) {
    this.#grids.forEach((grid, index) => {
      const isClue = (/** @type {Cell} */ cell) => at(this.#session.state.clues[index], cell) !== "";
      const marked = classes({ ringed: cellsIn(ringed, index), clash: cellsIn(clash, index), evidence });
      grid.show({
        texts: entries[index],
        classOf: (cell) => `${isClue(cell) ? "given" : "answer"} ${marked(cell)}`,
        isFixed: (cell) => isExplaining || isClue(cell),
        noteOf: (cell) => at(this.#subject.letters ?? [], cell) || pencilMarks(step, index, cell),
      });
    });
  }

  /** @param {AbortSignal} signal */
  async #check(signal) {
    const { entries } = this.#session.state;
    const { clash, message } = await this.#subject.check(entries, this.#grids[0], signal).catch((error) => {
      if (!(error instanceof Refusal && error.cell)) throw error;
      return { clash: [{ cell: error.cell }], message: error.message };
    });
    this.#clash = clash;
    this.#draw();
    if (message) return this.#status.say(sentence(message), "bad");
    if (entries.flat(2).some((text) => !text.trim())) return;
    const { status } = await this.#subject.hint(entries, signal);
    if (status !== "solved")
      return this.#status.say(
        t(
          "Every cell is filled, but not all are right.",
          "Todas as casas estão preenchidas, mas nem todas estão certas.",
        ),
        "bad",
      );
    this.#hints.close();
    this.#draw();
    this.#status.say(solvedWords(), "good");
  }

  #explain() {
    this.#status.run(
      async (signal) => {
        const { status, steps } = await this.#subject.explain(signal);
        if (status !== "unique" || !steps.length) this.#status.say(verdictWords(status));
        if (!steps.length) return;
        this.#hints.close();
        for (const sum of this.#grids[0].sums) fill(sum);
        const showStep = (/** @type {number} */ index) => {
          const step = steps[index];
          const known = afterSteps(this.#session.state.clues, steps.slice(0, index + 1), this.#subject.written);
          this.#drawEntries(known, { ringed: step.placed, evidence: step.evidence, step }, true);
          return stepWords(step);
        };
        fill(
          this.#explanation,
          stepper(steps.length, showStep, () => this.show()),
        );
        makeRoomBelow(this.#grids[0].element);
      },
      t("Reasoning…", "Raciocinando…"),
    );
  }
}
