// Builds a set of orthogonal squares, and says why it is not larger.

import { formAddress } from "../core/address.js";
import { t } from "../core/language.js";
import { ask } from "../engine/ask.js";
import { gallery, squareTable, superimposed } from "../squares/table.js";
import { box, fill, h, help } from "../ui/dom.js";
import { downloads, enginePicture } from "../ui/downloads.js";
import { formView } from "../ui/form-view.js";
import { moodOf, squareName, whyNot } from "../ui/words.js";

/** @import { Status } from "../ui/status.js" */

/** `together` is "yes" for one grid of symbols, and "colours" for one of nested colours. */
const blank = () => ({ order: "4", count: "", symbols: "", together: "" });

/** @typedef {ReturnType<typeof blank>} Wishes */

/** @param {string} order @param {number} shown @param {boolean} isMost Whether the most were asked for. @param {AbortSignal} signal */
async function whyNoMore(order, shown, isMost, signal) {
  const { builds } = await ask("latin table", { from: order, to: order }, signal);
  if (shown < builds) {
    const limit = t(
      `This page shows no more than ${shown} of this order.`,
      `Esta página não mostra mais de ${shown} desta ordem.`,
    );
    return `${t(`Quadrat can build ${builds}.`, `O Quadrat sabe construir ${builds}.`)} ${isMost ? limit : ""}`;
  }
  const more = await ask("latin mols", { order, count: shown + 1, brief: true }, signal);
  return more.status === "found" ? "" : `${t("One more?", "Mais um?")} ${whyNot(more)}`;
}

/** @param {Session<Wishes>} session @param {Status} status @param {HTMLElement} result @param {AbortSignal} signal */
async function build(session, status, result, signal) {
  const { order, count, symbols, together } = session.state;
  const fields = { order, count, symbols: symbols.split(" ").filter(Boolean), colours: together === "colours" };
  // As numbers, so that the engine can hold them against what a page shows.
  for (const name of /** @type {const} */ (["order", "count"])) {
    if (/^\s*\d{1,9}\s*$/.test(fields[name])) Object.assign(fields, { [name]: Number(fields[name]) });
  }
  const reply = await ask("latin mols", fields, signal);
  if (reply.status !== "found") return status.say(whyNot(reply), moodOf(reply.status));
  const { squares, recipe } = reply;
  const what =
    squares.length === 1
      ? t("One Latin square, checked.", "Um quadrado latino, conferido.")
      : t(
          `${squares.length} mutually orthogonal Latin squares, checked.`,
          `${squares.length} quadrados latinos mutuamente ortogonais, conferidos.`,
        );
  const file = { command: "latin mols", ...fields, superimpose: together === "yes" };
  const caption = t("Superimposed", "Sobrepostos");
  const shown =
    together === "colours"
      ? [(await enginePicture(file, "svg", caption, signal)).image]
      : together
        ? [squareTable(superimposed(squares), caption)]
        : squares.map((square, index) => squareTable(square, squareName(index)));
  const reason = h("p", { class: "message" }, await whyNoMore(order.trim(), squares.length, !count.trim(), signal));
  status.say(`${what} ${t("Recipe", "Receita")}: ${recipe}.`, "good");
  const formats = together === "colours" ? ["pdf", "svg", "png", "tex"] : ["pdf", "svg", "png", "tex", "csv"];
  const arrayFile = { command: "latin mols", ...fields, array: true };
  const array = downloads(
    session,
    arrayFile,
    "orthogonal-array",
    ["txt"],
    t("The orthogonal array", "O arranjo ortogonal"),
  );
  fill(result, reason, gallery(...shown), downloads(session, file, "latin-squares", formats), array);
}

/** @type {Kind<Wishes>} */
export const sets = {
  ...formAddress(blank),
  title: ({ order }) => t(`order ${order}`, `ordem ${order}`),
  mount(session) {
    return formView(
      session,
      (controls) => [
        help(
          t(
            "Two Latin squares are orthogonal if, laid on each other, they show every pair of symbols once.",
            "Dois quadrados latinos são ortogonais se, sobrepostos, mostram cada par de símbolos uma vez.",
          ),
        ),
        box(
          "row",
          controls.number("order", t("Order", "Ordem")),
          controls.number("count", t("How many", "Quantos"), { placeholder: t("most", "máx.") }),
          controls.choice("symbols", t("Symbols", "Símbolos"), [
            ["", t("numbers", "números")],
            ["greek latin hebrew capitals", t("alphabets", "alfabetos")],
            ["ranks suits", t("cards", "cartas")],
          ]),
          controls.choice("together", t("Layout", "Disposição"), [
            ["", t("side by side", "lado a lado")],
            ["yes", t("in one grid", "numa só grade")],
            ["colours", t("as colours", "em cores")],
          ]),
        ),
      ],
      (wishes, status, result) => {
        if (wishes.order.trim())
          status.run((signal) => build(session, status, result, signal), t("Building…", "Construindo…"));
      },
    );
  },
};
