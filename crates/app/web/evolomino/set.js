// Evolomino, for a setter.

import { t } from "../core/language.js";
import { goToNew } from "../core/navigation.js";
import { ask, made, randomSeed } from "../engine/ask.js";
import { at, cellsWhere, withSign } from "../ui/cells.js";
import { Controls } from "../ui/controls.js";
import { box, button, fill, h, help, labelled, panel, select } from "../ui/dom.js";
import { Status } from "../ui/status.js";
import { gradeOptions, verdictWords } from "../ui/words.js";
import { BoardView } from "./board.js";
import { linkForm } from "./choosing.js";
import { resized, resizedRows, withStroke } from "./drawing.js";
import { key } from "./key.js";
import { picture } from "./picture.js";
import { sharePanel } from "./sharing.js";
import { sizeOf } from "./puzzles.js";
import { PATIENCE, judge } from "./verdict.js";

/** @typedef {Board & {drawn: string[], tool: string}} Draft `drawn` has `1` for each square of the setter's own solution. */
/** @typedef {import("./strokes.js").Stroke} Stroke */

/** @type {Record<string, string>} */
const NEXT_CLUE = { ".": "O", O: "#", "#": "." };
const SIDES = { least: 1, most: 100, usual: 7 };

/** @param {Board} board @returns {Board} */
function boardOf({ clues, arrows }) {
  return { clues, arrows };
}

/** @param {Board} board @returns {Draft} */
function draftOf(board) {
  return { ...boardOf(board), drawn: resizedRows([], board.clues.length, board.clues[0].length), tool: "clues" };
}

/** @param {number} rows @param {number} columns */
function emptyDraft(rows, columns) {
  return draftOf({ clues: resizedRows([], rows, columns), arrows: [] });
}

/** @param {string} input @param {AbortSignal} signal */
async function draftAt(input, signal) {
  return draftOf(await ask("evolomino read", { input }, signal));
}

/** The drawn solution, with the clues in it. @param {Draft} draft */
function answerOf({ clues, drawn }) {
  const sign = (/** @type {string} */ clue, /** @type {string} */ mark) =>
    clue === "O" || (clue === "." && mark === "1") ? "1" : ".";
  return clues.map((row, r) => [...row].map((clue, c) => sign(clue, drawn[r][c])).join(""));
}

/** @type {Kind<Draft>} */
export const set = {
  open: ({ board }, signal) => (board ? draftAt(board, signal) : emptyDraft(SIDES.usual, SIDES.usual)),
  address: async (draft, signal) => ({ board: (await ask("evolomino read", { board: boardOf(draft) }, signal)).url }),
  title: sizeOf,
  thumbnail: (draft) => picture("", draft),
  mount: (session) => new Editor(session),
};

class Editor {
  #session;
  #controls;
  #board;
  #verdict;
  #remedy;
  #sharing;
  #offers = box("row");
  #key = box("");
  #sides = [0, 1].map(() =>
    h("input", { type: "number", class: "short", min: SIDES.least, max: SIDES.most, required: true }),
  );
  #grade = select([["", t("any, with few clues", "qualquer, com poucas pistas")], ...gradeOptions()]);
  /** What each stroke paints of the solution. @type {WeakMap<Stroke, string>} */
  #brushes = new WeakMap();

  /** @param {Session<Draft>} session */
  constructor(session) {
    this.#session = session;
    this.#controls = new Controls(session);
    this.#verdict = new Status(session);
    this.#remedy = new Status(session);
    this.#sharing = sharePanel(session);
    this.#board = new BoardView(
      { tap: (stroke) => this.#tap(stroke), drag: (stroke, from, to) => this.#drag(stroke, from, to) },
      true,
    );
    for (const side of this.#sides) side.addEventListener("change", () => side.reportValidity() && this.#resize());
    const tool = this.#controls.choice("tool", t("Draw", "Desenhar"), [
      ["clues", t("arrows and clues", "setas e pistas")],
      ["solution", t("a solution, to carve", "uma solução, para lapidar")],
    ]);
    const [height, width] = this.#sides;
    this.element = box(
      "workbench",
      box("lead row", tool, labelled(t("Width", "Largura"), width), labelled(t("Height", "Altura"), height)),
      this.#board.element,
      box(
        "side",
        box("panel verdict", this.#verdict.element, this.#key, this.#offers, this.#remedy.element),
        ...this.#help(),
        this.#sharing.element,
        panel(
          t("Another board", "Outro tabuleiro"),
          button(t("Empty board", "Tabuleiro vazio"), () =>
            session.edit(({ clues }) => emptyDraft(clues.length, clues[0].length)),
          ),
          ...linkForm(session, async (link, signal) => goToNew("set", set, await draftAt(link, signal), signal)),
        ),
      ),
    );
  }

  #help() {
    const forClues = t(
      "Drag to draw an arrow, and along it again to rub it out. Click a cell for a given square, and again for a shaded cell. With the keyboard: the arrow keys, Shift with an arrow key to draw, and Space.",
      "Arraste para desenhar uma seta, e de novo sobre ela para apagá-la. Clique numa casa para um quadrado dado, e de novo para uma casa sombreada. No teclado: as setas, Shift com uma seta para desenhar, e Espaço.",
    );
    const forSolution = t(
      "Click or drag to draw the squares of the solution that you want. Carving then finds clues for it.",
      "Clique ou arraste para desenhar os quadrados da solução que você quer. Depois, lapidar encontra pistas para ela.",
    );
    return [
      this.#controls.onlyIf(({ tool }) => tool === "clues", help(forClues)),
      this.#controls.onlyIf(({ tool }) => tool === "solution", help(forSolution)),
    ];
  }

  /** @param {Draft} draft */
  show(draft) {
    this.#controls.show(draft);
    [draft.clues.length, draft.clues[0].length].forEach((side, axis) => (this.#sides[axis].valueAsNumber = side));
    this.#board.draw(draft, draft.tool === "solution" ? answerOf(draft) : null);
    this.#sharing.show(boardOf(draft));
    fill(this.#offers);
    fill(this.#key);
    if (!draft.arrows.length)
      this.#verdict.say(
        t("There is no arrow yet. Draw one across the board.", "Ainda não há setas. Desenhe uma no tabuleiro."),
      );
    else if (draft.tool === "solution") this.#checkDrawing();
    else this.#judge(PATIENCE.unasked);
  }

  /** @param {Stroke} stroke */
  #tap(stroke) {
    if (this.#session.state.tool === "solution") return this.#paint(stroke, [stroke.start]);
    this.#session.edit(({ clues }) => {
      const next = NEXT_CLUE[at(clues, stroke.start)];
      return { clues: withSign(clues, [stroke.start], stroke.isSecondary ? NEXT_CLUE[next] : next) };
    });
  }

  /** @param {Stroke} stroke @param {Cell} from @param {Cell} to */
  #drag(stroke, from, to) {
    if (this.#session.state.tool === "solution") this.#paint(stroke, [from, to]);
    else this.#session.edit(({ arrows }) => ({ arrows: withStroke(arrows, from, to) }), stroke);
  }

  /** @param {Stroke} stroke @param {Cell[]} cells */
  #paint(stroke, cells) {
    const brush = this.#brushes.get(stroke) ?? (at(this.#session.state.drawn, stroke.start) === "1" ? "." : "1");
    this.#brushes.set(stroke, brush);
    this.#session.edit(({ drawn }) => ({ drawn: withSign(drawn, cells, brush) }), stroke);
  }

  #resize() {
    const [rows, columns] = this.#sides.map((side) => side.valueAsNumber);
    if (!this.#sides.every((side) => side.validity.valid)) return;
    this.#session.edit((draft) => ({
      ...resized(draft, rows, columns),
      drawn: resizedRows(draft.drawn, rows, columns),
    }));
  }

  /** @param {number} seconds */
  #judge(seconds) {
    const board = boardOf(this.#session.state);
    /** A button outlives the findings that it was made for. @type {Highlights} */
    let latest = {};
    /** @param {import("./verdict.js").Findings} findings */
    const show = ({ status, highlights, isCutShort }) => {
      latest = highlights;
      if (status === "unique") this.#sharing.offerAnswer({ command: "evolomino solve", board });
      if (status === "unique" || status === "none") this.#sharing.offerProof(board);
      this.#board.draw(board, null, highlights);
      const ringed =
        status === "none"
          ? t("tail of an arrow that takes part", "cauda de uma seta envolvida")
          : t("redundant", "redundante");
      const always = status === "multiple" && { ghost: t("square of every solution", "quadrado de todas as soluções") };
      const evidence = t("clue that takes part in the clash", "pista envolvida no conflito");
      fill(this.#key, key(highlights, { ringed, evidence, ...always }));
      const offers = [
        status === "multiple" && button(t("Repair", "Consertar"), () => this.#repair(board), { class: "primary" }),
        Boolean(highlights.shares) && button(t("Pick one at random", "Sortear uma"), () => this.#pick(board)),
        status === "unique" &&
          Boolean(highlights.ringed?.length) &&
          button(t("Drop redundant clues", "Tirar as pistas redundantes"), () => this.#carve(board, null, "")),
        status === "unique" &&
          button(t("Carve this solution", "Lapidar esta solução"), () => this.#takeSolution(latest.ghost ?? [])),
        isCutShort &&
          seconds < PATIENCE.asked &&
          button(t("Search for longer", "Buscar por mais tempo"), () => this.#judge(PATIENCE.asked)),
      ].filter((offer) => offer instanceof HTMLElement);
      // A button that is replaced under the pointer would lose its click.
      if (offers.map((offer) => offer.textContent).join("") !== this.#offers.textContent) fill(this.#offers, ...offers);
    };
    this.#verdict.run((signal) => judge(board, seconds, this.#verdict, signal, show), t("Solving…", "Resolvendo…"));
  }

  /** @param {Cell[]} squares */
  #takeSolution(squares) {
    this.#session.edit((draft) => ({ tool: "solution", drawn: withSign(draftOf(draft).drawn, squares, "1") }));
  }

  /** The solution becomes the setter's own, to change or to carve. @param {Board} board */
  #pick(board) {
    this.#remedy.run(async (signal) => {
      const { solution } = made(await ask("evolomino sample", { board, seed: randomSeed() }, signal));
      this.#takeSolution(cellsWhere(solution, (sign) => sign === "1"));
    });
  }

  #checkDrawing() {
    const [board, answer] = [boardOf(this.#session.state), answerOf(this.#session.state)];
    this.#verdict.run(async (signal) => {
      const { valid, problems } = await ask("evolomino check", { board, answer }, signal);
      if (!valid) {
        this.#board.draw(board, answer, { broken: problems[0].cells });
        return this.#verdict.say(`${t("Not a solution yet.", "Ainda não é uma solução.")} ${problems[0].message}`);
      }
      this.#verdict.say(t("This solution keeps every rule.", "Esta solução cumpre todas as regras."), "good");
      this.#sharing.offerAnswer({ command: "evolomino check", board, answer });
      const carve = button(t("Carve", "Lapidar"), () => this.#carve(board, answer, this.#grade.value), {
        class: "primary",
      });
      fill(this.#offers, labelled(t("Grade", "Nível"), this.#grade), carve);
    });
  }

  /** @param {Board} board */
  #repair(board) {
    this.#remedy.run(
      async (signal) => {
        const { url, status } = await ask("evolomino repair", { board, seed: randomSeed() }, signal);
        if (url) await this.#takeClues(url, signal);
        else this.#remedy.say(verdictWords(status));
      },
      t("Adding clues…", "Acrescentando pistas…"),
    );
  }

  /** @param {Board} board @param {string[] | null} drawn The solution, unless it is the board's only one. @param {string} grade */
  #carve(board, drawn, grade) {
    this.#remedy.run(
      async (signal) => {
        const answer = drawn ?? (await ask("evolomino solve", { board }, signal)).solutions[0];
        const { url } = made(await ask("evolomino carve", { board, answer, grade, seed: randomSeed() }, signal));
        await this.#takeClues(url, signal);
      },
      t("Choosing clues…", "Escolhendo as pistas…"),
    );
  }

  /** @param {string} link @param {AbortSignal} signal */
  async #takeClues(link, signal) {
    const { clues } = await draftAt(link, signal);
    const count = (/** @type {string[]} */ rows) => rows.join("").replaceAll(".", "").length;
    const [before, after] = [count(this.#session.state.clues), count(clues)];
    this.#session.edit(() => ({ clues, tool: "clues" }));
    this.#remedy.say(t(`Clues: ${before} before, ${after} now.`, `Pistas: ${before} antes, ${after} agora.`));
  }
}
