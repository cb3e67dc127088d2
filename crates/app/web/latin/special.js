// Builds or counts the squares that have some properties, and counts the classes of an order.

import { formAddress } from "../core/address.js";
import { t } from "../core/language.js";
import { ask } from "../engine/ask.js";
import { requireShowable } from "../squares/orders.js";
import { gallery, squareTable } from "../squares/table.js";
import { box, fill, help } from "../ui/dom.js";
import { downloads } from "../ui/downloads.js";
import { formView } from "../ui/form-view.js";
import { countWords, moodOf, sentence, unfinishedCountWords, whyNot } from "../ui/words.js";
import { propertyNames } from "./properties.js";

/** @import { Status } from "../ui/status.js" */

/** `task` is "make", "count", "isotopy" or "main". Each property is "yes" or "no". @returns {Address} */
const blank = () => ({
  order: "5",
  task: "make",
  ...Object.fromEntries(Object.keys(propertyNames()).map((name) => [name, "no"])),
});

/** @param {Address} state */
function squareFields(state) {
  return { order: state.order.trim(), property: Object.keys(propertyNames()).filter((name) => state[name] === "yes") };
}

/** @param {Session<Address>} session @param {Status} status @param {HTMLElement} result @param {AbortSignal} signal */
async function make(session, status, result, signal) {
  const fields = squareFields(session.state);
  requireShowable(Number(fields.order));
  const reply = await ask("latin make", fields, signal);
  if (!reply.square) return status.say(whyNot(reply), moodOf(reply.status));
  status.say(t("Here is one, checked.", "Aqui está um, conferido."), "good");
  fill(
    result,
    gallery(squareTable(reply.square, t("Latin square", "Quadrado latino"))),
    downloads(session, { command: "latin make", ...fields }, "latin-square", ["pdf", "svg", "png", "tex", "csv"]),
  );
}

/** @param {Address} state @param {Status} status @param {AbortSignal} signal */
async function count(state, status, signal) {
  const reply = await (state.task === "count"
    ? ask("latin count", squareFields(state), signal)
    : ask("latin classes", { order: state.order.trim(), main: state.task === "main" }, signal));
  const total = countWords(reply.count);
  if (reply.complete) status.say(t(`The count is ${total}.`, `O total é ${total}.`), "good");
  else status.say(unfinishedCountWords(reply));
}

/** @type {Kind<Address>} */
export const special = {
  ...formAddress(blank),
  title: ({ order }) => t(`order ${order}`, `ordem ${order}`),
  mount(session) {
    const meanings = t(
      "Reduced: the first row and column are in order. Diagonal: both diagonals have every symbol. Idempotent: the main diagonal is in order. Self-orthogonal: orthogonal to its transpose. Row-complete: each symbol follows each other once.",
      "Reduzido: a primeira linha e a primeira coluna estão em ordem. Diagonal: as duas diagonais têm todos os símbolos. Idempotente: a diagonal principal está em ordem. Auto-ortogonal: ortogonal ao seu transposto. Linha-completo: cada símbolo segue cada outro uma vez.",
    );
    const classes = t(
      "Squares are isotopic if permuting rows, columns and symbols turns one into the other. In a main class, those three may also exchange roles.",
      "Dois quadrados são isotópicos se permutar linhas, colunas e símbolos leva um ao outro. Numa classe principal, esses três também podem trocar de papel.",
    );
    const isOfSquares = (/** @type {Address} */ { task }) => ["make", "count"].includes(task);
    return formView(
      session,
      (controls) => [
        box(
          "row",
          controls.number("order", t("Order", "Ordem")),
          controls.choice("task", t("Task", "Tarefa"), [
            ["make", t("build a square", "construir um quadrado")],
            ["count", t("count the squares", "contar os quadrados")],
            ["isotopy", t("count the isotopy classes", "contar as classes de isotopia")],
            ["main", t("count the main classes", "contar as classes principais")],
          ]),
        ),
        controls.onlyIf(
          isOfSquares,
          box(
            "stack",
            box(
              "row",
              ...Object.entries(propertyNames()).map(([name, label]) =>
                controls.switch(name, sentence(label).slice(0, -1)),
              ),
            ),
            help(meanings),
          ),
        ),
        controls.onlyIf((state) => !isOfSquares(state), help(classes)),
      ],
      (state, status, result) => {
        if (!state.order.trim()) return;
        status.run(
          (signal) => (state.task === "make" ? make(session, status, result, signal) : count(state, status, signal)),
          state.task === "make" ? t("Searching…", "Buscando…") : t("Counting…", "Contando…"),
        );
      },
    );
  },
};
