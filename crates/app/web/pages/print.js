// A booklet, a worksheet or a lesson, with a preview of its pages.

import { formAddress } from "../core/address.js";
import { t } from "../core/language.js";
import { Refusal, randomSeed } from "../engine/ask.js";
import { Controls } from "../ui/controls.js";
import { box, button, fill, help } from "../ui/dom.js";
import { downloads, enginePicture } from "../ui/downloads.js";
import { Status } from "../ui/status.js";
import { gradeOptions, sentence, sizeOptions } from "../ui/words.js";

/** A preview waits this long for the next key. */
const PAUSE_MS = 250;

const blank = () => ({
  subject: "evolomino",
  source: "new",
  puzzles: "",
  side: "8",
  order: "4",
  grade: "easy",
  count: "6",
  seed: randomSeed(),
  title: "",
  perPage: "",
  paper: "a4",
  answers: "yes",
  nameLine: "no",
});

/** @typedef {ReturnType<typeof blank>} Job */

/** @returns {[string, string][]} */
function subjects() {
  return [
    ["evolomino", "Evolomino"],
    ["latin", t("Latin squares", "quadrados latinos")],
    ["orthogonal", t("orthogonal pairs", "pares ortogonais")],
    ["magic", t("magic squares", "quadrados mágicos")],
    ["latin lesson", t("lesson: Graeco-Latin squares", "aula: quadrados greco-latinos")],
    ["magic lesson", t("lesson: the 3×3 magic square", "aula: o quadrado mágico 3×3")],
  ];
}

const isLesson = (/** @type {Job} */ job) => job.subject.endsWith("lesson");
const mayBeOwn = (/** @type {Job} */ job) => !isLesson(job) && job.subject !== "orthogonal";
const isOwn = (/** @type {Job} */ job) => mayBeOwn(job) && job.source === "own";
const isNew = (/** @type {Job} */ job) => !isLesson(job) && !isOwn(job);

/** @param {Job} job @returns {EngineRequest} */
function requestOf(job) {
  const { subject, title, paper } = job;
  const handout = { title, paper, no_answers: job.answers !== "yes" };
  if (isLesson(job)) return { command: subject, ...handout };
  const book = { ...handout, per_page: job.perPage.trim(), name_line: job.nameLine === "yes" };
  if (isOwn(job)) return { command: `${subject} book`, input: job.puzzles, ...book };
  const batch = { ...book, grade: job.grade, count: job.count.trim(), seed: job.seed };
  if (subject === "evolomino") return { command: "evolomino generate", size: `${job.side}x${job.side}`, ...batch };
  if (subject === "orthogonal") return { command: "latin generate", order: job.order, orthogonal: true, ...batch };
  return { command: `${subject} generate`, order: job.order, ...batch };
}

/** Small squares lack the harder grades, so a rising book ends at the last that they have. @param {Job} job @param {AbortSignal} signal
 * @returns {Promise<{request: EngineRequest, image: HTMLElement, notes: string[]}>} */
async function previewOf(job, signal) {
  const request = requestOf(job);
  try {
    return {
      request,
      ...(await enginePicture(request, "pages", t("A preview of the pages", "Prévia das páginas"), signal)),
    };
  } catch (error) {
    if (!(error instanceof Refusal && isNew(job) && job.grade.includes(","))) throw error;
    return previewOf({ ...job, grade: job.grade.replace(/,\w+$/, "") }, signal);
  }
}

/** @param {Session<Job>} session @param {Controls<Job>} controls */
function settings(session, controls) {
  const isBoard = (/** @type {Job} */ job) => job.subject === "evolomino";
  const rising = /** @type {[string, string]} */ (["easy,medium,hard,expert", t("all, rising", "todos, em ordem")]);
  const sources = controls.choice("source", t("Puzzles", "Problemas"), [
    ["new", t("new ones", "novos")],
    ["own", t("my own", "os meus")],
  ]);
  const own = t(
    "A link on each line, or squares with an empty line between them",
    "Um link por linha, ou quadrados separados por uma linha em branco",
  );
  return [
    box(
      "row",
      controls.choice("subject", t("Subject", "Assunto"), subjects(), { source: "new" }),
      controls.onlyIf(mayBeOwn, sources),
    ),
    controls.onlyIf(isOwn, controls.text("puzzles", own, { rows: 6 })),
    controls.onlyIf(
      isNew,
      box(
        "row",
        controls.onlyIf(
          isBoard,
          controls.choice("side", t("Size", "Tamanho"), sizeOptions([5, 6, 7, 8, 10, 12, 14, 18])),
        ),
        controls.onlyIf(
          (job) => !isBoard(job),
          controls.choice("order", t("Size", "Tamanho"), sizeOptions([3, 4, 5, 6, 7, 8, 9])),
        ),
        controls.choice("grade", t("Grade", "Nível"), [...gradeOptions(), rising]),
        controls.number("count", t("How many", "Quantos")),
        button(t("Other puzzles", "Outros problemas"), () => session.edit(() => ({ seed: randomSeed() }))),
      ),
    ),
    controls.text("title", t("Title", "Título"), { maxlength: 200 }),
    box(
      "row",
      controls.choice("paper", t("Paper", "Papel"), [
        ["a4", "A4"],
        ["letter", t("Letter", "Carta")],
        ["a5", "A5"],
      ]),
      controls.onlyIf(
        (job) => !isLesson(job),
        controls.number("perPage", t("On a page", "Por página"), { placeholder: "auto" }),
      ),
    ),
    controls.switch("answers", t("Answers at the back", "Respostas no fim")),
    controls.onlyIf(
      (job) => !isLesson(job),
      controls.switch("nameLine", t("A line for name and date", "Linha para nome e data")),
    ),
  ];
}

/** @type {Kind<Job>} */
export const print = {
  ...formAddress(blank),
  title: ({ title, subject }) => title || (subjects().find(([name]) => name === subject)?.[1] ?? ""),
  mount(session) {
    const [controls, status] = [new Controls(session), new Status(session)];
    const [files, preview] = [box("stack"), box("stack preview")];
    return {
      element: box("printing", box("stack", ...settings(session, controls), status.element, files), preview),
      show(job) {
        controls.show(job);
        fill(files);
        fill(preview);
        if (isOwn(job) && !job.puzzles.trim())
          return status.say(t("Paste the puzzles above.", "Cole os problemas acima."));
        status.run(
          async (signal) => {
            await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
            signal.throwIfAborted();
            const { request, image, notes } = await previewOf(job, signal);
            const formats = job.subject === "evolomino" ? ["pdf"] : ["pdf", "tex"];
            fill(
              files,
              downloads(session, request, print.title(job), formats),
              ...notes.map((note) => help(sentence(note))),
            );
            fill(preview, image, help(t("The preview has up to twelve pages.", "A prévia tem até doze páginas.")));
          },
          t("Making the pages…", "Montando as páginas…"),
        );
      },
    };
  },
};
