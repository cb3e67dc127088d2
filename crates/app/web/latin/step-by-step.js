// The greedy method and the sixteen cards, as a class would go through them.

import { formAddress } from "../core/address.js";
import { t } from "../core/language.js";
import { ask } from "../engine/ask.js";
import { classes, gallery, squareTable, superimposed } from "../squares/table.js";
import { at, gridOf, includes } from "../ui/cells.js";
import { box, fill, h, help } from "../ui/dom.js";
import { downloads } from "../ui/downloads.js";
import { formView } from "../ui/form-view.js";
import { stepper } from "../ui/stepper.js";
import { cellName, sentence, sizeOptions, squareName } from "../ui/words.js";

const blank = () => ({ method: "greedy", order: "4" });

/** @param {NonNullable<GreedyStep["refused"]>[number]} refusal */
function refusalWords({ cell, cause, earlier: [row, column], square, symbol }) {
  const why = {
    row: t(`its row has it in column ${column}`, `a linha já o tem na coluna ${column}`),
    column: t(`its column has it in row ${row}`, `a coluna já o tem na linha ${row}`),
    pair: t(
      `it meets the ${symbol} of square ${square} at row ${row}, column ${column} already`,
      `ele já encontra o ${symbol} do quadrado ${square} na linha ${row}, coluna ${column}`,
    ),
  };
  return `${cellName(cell)}: ${why[cause]}.`;
}

/** @param {number} order @param {Mols} reply */
function greedySteps(order, { steps = [], squares, reason }) {
  return stepper(steps.length, (index) => {
    const { square, symbol, cells, refused = [] } = steps[index];
    const [done, refusing] = [steps.slice(0, index + 1), refused.map(({ cell }) => cell)];
    const tables = Array.from({ length: square }, (_, number) => {
      const isLast = number + 1 === square;
      const symbolAt = (/** @type {Cell} */ cell) =>
        done.find((step) => step.square === number + 1 && includes(step.cells, cell))?.symbol;
      const grid = gridOf(order, order, (cell) => symbolAt(cell) ?? (isLast && includes(refusing, cell) ? "×" : null));
      return squareTable(grid, squareName(number), isLast ? classes({ ringed: cells, refused: refusing }) : undefined);
    });
    const words = t(
      `Square ${square}: symbol ${symbol} goes in the framed cells. A cell with × refuses it.`,
      `Quadrado ${square}: o símbolo ${symbol} vai nas casas emolduradas. Uma casa com × o recusa.`,
    );
    const end = reason
      ? sentence(reason)
      : t(
          `That makes ${squares.length} mutually orthogonal squares.`,
          `São ${squares.length} quadrados mutuamente ortogonais.`,
        );
    return [
      h("p", {}, words),
      gallery(...tables),
      index === steps.length - 1 && h("p", { class: `message ${reason ? "bad" : "good"}` }, end),
      refused.length > 0 &&
        h("ul", { class: "refusals help" }, ...refused.map((refusal) => h("li", {}, refusalWords(refusal)))),
    ];
  });
}

/** @param {Mols} reply */
function cardSteps({ squares: [ranks, suits] }) {
  const colour = (/** @type {Cell} */ cell) => ("♥♦".includes(String(at(suits, cell))) ? "red" : "");
  const stages = [
    [
      t(
        "Lay out the suits, so that each is once in every row and column.",
        "Disponha os naipes, cada um uma vez em cada linha e em cada coluna.",
      ),
      squareTable(suits, t("Suits", "Naipes"), colour),
    ],
    [
      t(
        "Do the same with the ranks, so that no rank lies on the same suit twice.",
        "Faça o mesmo com os valores, sem que um valor caia duas vezes sobre o mesmo naipe.",
      ),
      squareTable(ranks, t("Ranks", "Valores")),
    ],
    [
      t(
        "Lay one on the other. Each of the sixteen cards is there once.",
        "Sobreponha os dois. Cada uma das dezesseis cartas aparece uma vez.",
      ),
      squareTable(superimposed([ranks, suits]), t("Cards", "Cartas"), colour),
    ],
  ];
  return stepper(stages.length, (index) => [
    h("p", {}, stages[index][0]),
    gallery(...stages.slice(0, index + 1).map(([, table]) => table)),
  ]);
}

/** @type {Kind<ReturnType<typeof blank>>} */
export const stepByStep = {
  ...formAddress(blank),
  title: ({ method, order }) =>
    method === "cards" ? t("the sixteen cards", "as dezesseis cartas") : `${order}×${order}`,
  mount(session) {
    const isGreedy = (/** @type {{method: string}} */ { method }) => method !== "cards";
    const greedy = t(
      "For symbol 1, then 2 and so on, visit the cells in reading order. Put the symbol wherever it repeats nothing in its row, in its column, or with an earlier square. Never undo.",
      "Para o símbolo 1, depois o 2 e assim por diante, percorra as casas na ordem de leitura. Ponha o símbolo onde ele não repita nada na linha, na coluna nem com um quadrado anterior. Nunca volte atrás.",
    );
    return formView(
      session,
      (controls) => [
        box(
          "row",
          controls.choice("method", t("Lesson", "Lição"), [
            ["greedy", t("the greedy method", "o método guloso")],
            ["cards", t("the sixteen cards", "as dezesseis cartas")],
          ]),
          controls.onlyIf(isGreedy, controls.choice("order", t("Size", "Tamanho"), sizeOptions([2, 3, 4, 5, 6, 7, 8]))),
        ),
        controls.onlyIf(isGreedy, help(greedy)),
      ],
      (state, status, result) => {
        status.run(async (signal) => {
          const command = isGreedy(state) ? "latin mols" : "latin cards";
          const fields = isGreedy(state) ? { order: state.order, method: "greedy", steps: true } : { stages: true };
          const reply = await ask(command, fields, signal);
          const files = downloads(
            session,
            { command, ...fields },
            "steps",
            ["pdf", "svg"],
            t("All the steps", "Todos os passos"),
          );
          fill(result, isGreedy(state) ? greedySteps(Number(state.order), reply) : cardSteps(reply), files);
        });
      },
    );
  },
};
