// Checks, completes, extends and classifies squares that the user brings.

import { formAddress, linkTo } from "../core/address.js";
import { t } from "../core/language.js";
import { ask } from "../engine/ask.js";
import { classes, gallery, squareTable } from "../squares/table.js";
import { asTexts, at } from "../ui/cells.js";
import { Controls } from "../ui/controls.js";
import { box, button, fill, h, help, linkButton } from "../ui/dom.js";
import { downloads } from "../ui/downloads.js";
import { Status } from "../ui/status.js";
import { countWords, moodOf, sentence, solutionName, squareName, verdictWords, whyNot } from "../ui/words.js";
import { puzzleAddress } from "./play.js";
import { propertyNames } from "./properties.js";
import { alphabets, listOf, quotedList, symbolsOf } from "./symbols.js";

/** `task` is "complete", "extend" or "classify" once it has been asked for. `names` is the alphabet "own". */
const blank = () => ({ input: "", alphabet: "", names: "", task: "" });
const FORMATS = ["pdf", "svg", "png", "tex", "csv"];
const MAX_PROBLEMS = 5;

/** @typedef {ReturnType<typeof blank>} Own */

/** @type {Kind<Own>} */
export const ownSquares = {
  ...formAddress(blank),
  title: ({ input }) => input.trim().split("\n")[0].slice(0, 40),
  mount: (session) => new OwnView(session),
};

/** @param {Square} square */
function asLines(square) {
  const field = (/** @type {Value} */ value) => (/[\s,;"]/.test(String(value)) ? quotedList([value]) : value);
  return square.map((row) => row.map(field).join(" ")).join("\n");
}

/** @param {number} squares @param {boolean} hasBlanks */
function soundWords(squares, hasBlanks) {
  if (hasBlanks) return t("No clashes so far.", "Nenhum conflito até aqui.");
  return squares === 1
    ? t("This is a Latin square.", "Este é um quadrado latino.")
    : t("These are mutually orthogonal Latin squares.", "Estes quadrados latinos são mutuamente ortogonais.");
}

/** @param {{message: string}[]} problems */
function faultWords(problems) {
  return problems
    .slice(0, MAX_PROBLEMS)
    .map((problem) => sentence(problem.message))
    .join("\n");
}

class OwnView {
  #session;
  #controls;
  #status;
  #result = box("stack");

  /** @param {Session<Own>} session */
  constructor(session) {
    this.#session = session;
    const controls = (this.#controls = new Controls(session, { task: "" }));
    this.#status = new Status(session);
    const label = t(
      "Type or paste them, with . for a blank and an empty line between squares. Or paste a field book",
      "Digite ou cole, com . para uma casa vazia e uma linha em branco entre os quadrados. Ou cole uma caderneta de campo",
    );
    /** @param {string} name @param {string} input */
    const example = (name, input) =>
      button(name, () => session.edit(() => ({ ...blank(), input })), { class: "small" });
    this.element = box(
      "stack",
      controls.text("input", label, { rows: 7 }),
      box(
        "row",
        controls.choice(
          "alphabet",
          t("Symbols of the new or unfinished square", "Símbolos do quadrado novo ou incompleto"),
          [["", t("automatic", "automáticos")], ...alphabets(), ["own", t("my own…", "os meus…")]],
        ),
        controls.onlyIf(
          ({ alphabet }) => alphabet === "own",
          controls.text("names", t("Symbols, with commas", "Símbolos, com vírgulas")),
        ),
        controls.onlyIf(
          ({ input }) => !input.trim(),
          box(
            "row",
            example(t("Try a puzzle", "Exemplo para completar"), "1 . . .\n. 2 . .\n. . 4 .\n. . . 3"),
            example(t("Try a pair", "Exemplo de par"), "γd δa βb αc\nβc αb γa δd\nαa βd δc γb\nδb γc αd βa"),
          ),
        ),
      ),
      this.#status.element,
      this.#result,
    );
  }

  /** @param {Own} own */
  show(own) {
    this.#controls.show(own);
    fill(this.#result);
    if (own.input.trim()) this.#status.run((signal) => this.#answer(own, signal), t("Searching…", "Buscando…"));
  }

  /** @param {Own} own @param {AbortSignal} signal */
  async #answer({ input, alphabet, names, task }, signal) {
    const symbols = alphabet === "own" ? listOf(names) : alphabet;
    const read = await ask("latin read", { input, clue_symbols: symbols }, signal);
    if (read.field_book) return this.#checkDesign(input, signal);
    const { squares, problems, notes } = read;
    const atFault = (/** @type {number} */ index) =>
      problems.filter((problem) => problem.squares.includes(index + 1)).flatMap((problem) => problem.cells);
    const tables = squares.map((square, index) =>
      squareTable(square, squareName(index), classes({ clash: atFault(index) })),
    );
    fill(this.#result, ...notes.map((note) => help(sentence(note))), gallery(...tables));
    if (problems.length) return this.#status.say(faultWords(problems), "bad");
    const hasBlanks = squares.flat(2).includes(null);
    const isOneSquare = squares.length === 1 && !hasBlanks;
    const chosen = task && (hasBlanks ? "complete" : task === "classify" && isOneSquare ? task : "extend");
    if (chosen === "classify") await this.#classify(input, signal);
    else if (chosen === "complete") await this.#complete(input, symbols, squares, signal);
    else if (chosen) await this.#extend(input, symbols, squares, signal);
    else this.#status.say(soundWords(squares.length, hasBlanks), hasBlanks ? "" : "good");
    /** @param {string} label @param {string} next */
    const offer = (label, next, style = "") =>
      next !== chosen && button(label, () => this.#session.edit(() => ({ task: next })), { class: style });
    const offers = [
      hasBlanks
        ? offer(t("Complete", "Completar"), "complete", "primary")
        : offer(t("Extend", "Estender"), "extend", "primary"),
      isOneSquare && offer(t("Classify", "Classificar"), "classify"),
    ];
    if (offers.some(Boolean)) this.#result.prepend(box("row", ...offers));
  }

  /** @param {string} input @param {AbortSignal} signal */
  async #checkDesign(input, signal) {
    const { problems } = await ask("latin check", { input }, signal);
    if (problems.length) return this.#status.say(faultWords(problems), "bad");
    this.#status.say(t("This field book is a valid design.", "Esta caderneta é um delineamento válido."), "good");
  }

  /** @param {string} input @param {AbortSignal} signal */
  async #classify(input, signal) {
    const reply = await ask("latin classify", { input }, signal);
    const [isotopies, paratopies, intercalates] = [reply.autotopisms, reply.autoparatopisms, reply.intercalates].map(
      countWords,
    );
    const properties = reply.properties.map((name) => propertyNames()[name]).join(", ");
    const facts = [
      t(
        `Autotopisms: ${isotopies}. Autoparatopisms: ${paratopies}. Intercalates: ${intercalates}.`,
        `Autotopismos: ${isotopies}. Autoparatopismos: ${paratopies}. Intercalados: ${intercalates}.`,
      ),
      properties && t(`Properties: ${properties}.`, `Propriedades: ${properties}.`),
    ];
    this.#status.say(facts.filter(Boolean).join(" "), "good");
    fill(
      this.#result,
      help(
        t(
          "All squares of one class get the same square here.",
          "Todos os quadrados de uma classe dão o mesmo quadrado aqui.",
        ),
      ),
      gallery(
        squareTable(reply.isotopy_class, t("Its isotopy class", "A sua classe de isotopia")),
        squareTable(reply.main_class, t("Its main class", "A sua classe principal")),
      ),
    );
  }

  /** @param {string} input @param {string} symbols @param {PartialSquare[]} clues @param {AbortSignal} signal */
  async #complete(input, symbols, clues, signal) {
    const orthogonal = clues.length > 1;
    const fields = { input, orthogonal, symbols: orthogonal ? "" : symbols };
    const { status, solutions, reason } = await ask("latin complete", fields, signal);
    this.#status.say([verdictWords(status), reason && sentence(reason)].filter(Boolean).join(" "), moodOf(status));
    if (!solutions.length) return;
    const sets = /** @type {Square[][]} */ (orthogonal ? solutions : solutions.map((square) => [square]));
    const tables = sets.map((set, number) =>
      set.map((square, index) => {
        const caption = [solutionName(number), orthogonal && squareName(index)].filter(Boolean).join(", ");
        return squareTable(square, caption, (cell) => (at(clues[index], cell) === null ? "answer" : "given"));
      }),
    );
    const address = puzzleAddress(clues.map(asTexts), sets[0].map(symbolsOf));
    fill(
      this.#result,
      gallery(...tables.flat()),
      box(
        "row",
        linkButton(t("Play it, with hints and steps", "Jogar, com dicas e passos"), linkTo("latin-play", address)),
      ),
      downloads(this.#session, { command: "latin complete", ...fields }, "latin-square", FORMATS),
    );
  }

  /** @param {string} input @param {string} symbols @param {PartialSquare[]} given @param {AbortSignal} signal */
  async #extend(input, symbols, given, signal) {
    const reply = await ask("latin extend", { input, symbols }, signal);
    const { square, unique, maximal } = reply;
    if (!square) return this.#status.say(whyNot(reply), moodOf(reply.status));
    const remarks = [
      t("The new square is orthogonal to all the others.", "O novo quadrado é ortogonal a todos os outros."),
      unique && t("It is the only one, up to renaming its symbols.", "Ele é o único, a menos de troca dos símbolos."),
      maximal && t("No further square can be added.", "Não é possível acrescentar outro."),
    ];
    this.#status.say(remarks.filter(Boolean).join(" "), "good");
    const all = /** @type {Square[]} */ ([...given, square]);
    const keep = () => this.#session.edit(() => ({ input: all.map(asLines).join("\n\n"), task: "" }));
    const caption = (/** @type {number} */ index) =>
      index < given.length ? squareName(index) : t("New square", "Novo quadrado");
    fill(
      this.#result,
      gallery(
        ...all.map((each, index) => squareTable(each, caption(index), () => (index < given.length ? "" : "answer"))),
      ),
      h("div", {}, button(t("Add it to my squares", "Juntar aos meus quadrados"), keep)),
      downloads(this.#session, { command: "latin extend", input, symbols }, "latin-squares", FORMATS),
    );
  }
}
