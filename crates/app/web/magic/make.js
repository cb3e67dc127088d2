// Makes a magic square of some kind, shows a method step by step, or counts the squares.

import { formAddress } from "../core/address.js";
import { t } from "../core/language.js";
import { ask, randomSeed } from "../engine/ask.js";
import { requireShowable } from "../squares/orders.js";
import { classes, gallery, squareTable } from "../squares/table.js";
import { box, button, fill, h } from "../ui/dom.js";
import { downloads } from "../ui/downloads.js";
import { formView } from "../ui/form-view.js";
import { stepper } from "../ui/stepper.js";
import { countWords, moodOf, sentence, unfinishedCountWords, whyNot } from "../ui/words.js";
import { kindNames } from "./properties.js";

/** @import { Status } from "../ui/status.js" */

const SECONDS = 15;

/** `task` is "make", "primes", "steps", "lux" or "count". */
const blank = () => ({ order: "5", task: "make", kind: "", seed: "" });

/** @typedef {ReturnType<typeof blank>} Wishes */

/** The command's options. @param {Wishes} wishes @returns {Fields} */
function fieldsOf({ order, task, kind, seed }) {
  const ofTask = {
    make: { property: kind, seed: seed.trim() },
    primes: { property: kind, pool: "primes", least_sum: true, time_limit: SECONDS },
    steps: { steps: true },
    lux: { steps: true, method: "lux" },
    count: { property: kind },
  }[task];
  return { order: order.trim(), ...ofTask };
}

/** @param {Stage[]} stages */
function inSteps(stages) {
  return stepper(stages.length, (index) => {
    const { text, square, cells, letters } = stages[index];
    const shown = square.map((row, r) => row.map((value, c) => value ?? letters?.[r >> 1][c >> 1] ?? null));
    return [h("p", {}, text), gallery(squareTable(shown, t("So far", "Até aqui"), classes({ evidence: cells })))];
  });
}

/** @param {Session<Wishes>} session @param {Status} status @param {HTMLElement} result @param {AbortSignal} signal */
async function make(session, status, result, signal) {
  const fields = fieldsOf(session.state);
  requireShowable(Number(fields.order));
  const reply = await ask("magic make", fields, signal);
  // The advice at the end of a reason is about boxes and buttons that this view does not have.
  reply.reason &&= reply.reason.replace(/; [^;]*“.*$/, "");
  if (!reply.square) return status.say(whyNot(reply), moodOf(reply.status));
  const least = reply.least
    ? t("No less is possible.", "Não é possível menos.")
    : t("A smaller sum is not ruled out.", "Uma soma menor não está excluída.");
  const words = [
    t(`Each line sums to ${reply.sum}.`, `Cada fila soma ${reply.sum}.`),
    reply.least !== undefined && least,
    reply.reason && sentence(reply.reason),
  ];
  status.say(words.filter(Boolean).join(" "), "good");
  // A search that ran out of time might end elsewhere if it were run again for a file.
  const file = reply.steps ? { command: "magic make", ...fields } : { command: "magic check", input: reply.square };
  fill(
    result,
    reply.steps ? inSteps(reply.steps) : gallery(squareTable(reply.square, t("Magic square", "Quadrado mágico"))),
    downloads(session, file, "magic-square", ["pdf", "svg", "png", "tex"]),
  );
}

/** @param {Wishes} wishes @param {Status} status @param {AbortSignal} signal */
async function count(wishes, status, signal) {
  const reply = await ask("magic count", fieldsOf(wishes), signal);
  const [all, different] = [reply.count, reply.up_to_symmetry ?? 0].map(countWords);
  if (!reply.complete) return status.say(unfinishedCountWords(reply));
  status.say(
    t(
      `The count is ${all}, or ${different} up to turning and mirroring.`,
      `O total é ${all}, ou ${different} a menos de giros e espelhos.`,
    ),
    "good",
  );
}

/** @type {Kind<Wishes>} */
export const magicMake = {
  ...formAddress(blank),
  title: ({ order }) => t(`order ${order}`, `ordem ${order}`),
  mount(session) {
    const hasKind = (/** @type {Wishes} */ { task }) => !["steps", "lux"].includes(task);
    const isDrawn = (/** @type {Wishes} */ { task }) => task === "make";
    const another = button(t("Draw another", "Sortear outro"), () => session.edit(() => ({ seed: randomSeed() })));
    return formView(
      session,
      (controls) => [
        box(
          "row",
          controls.number("order", t("Order", "Ordem")),
          controls.choice("task", t("Task", "Tarefa"), [
            ["make", t("make a square", "construir um quadrado")],
            ["primes", t("primes, with the least sum", "primos, com a menor soma")],
            ["steps", t("the usual method, in steps", "o método usual, em passos")],
            ["lux", t("the LUX method, in steps", "o método LUX, em passos")],
            ["count", t("count the squares", "contar os quadrados")],
          ]),
          controls.onlyIf(
            hasKind,
            controls.choice("kind", t("Kind", "Tipo"), [["", t("any", "qualquer")], ...Object.entries(kindNames())]),
          ),
          controls.onlyIf(
            isDrawn,
            controls.number("seed", t("Seed", "Semente"), { class: "seed", placeholder: t("none", "nenhuma") }),
          ),
          controls.onlyIf(isDrawn, another),
        ),
      ],
      (wishes, status, result) => {
        if (!wishes.order.trim()) return;
        status.run(
          (signal) => (wishes.task === "count" ? count(wishes, status, signal) : make(session, status, result, signal)),
          wishes.task === "count" ? t("Counting…", "Contando…") : t("Searching…", "Buscando…"),
        );
      },
    );
  },
};
