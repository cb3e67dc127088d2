// A randomised experiment: its field map, and then its field book.

import { formAddress } from "../core/address.js";
import { t } from "../core/language.js";
import { ask, randomSeed } from "../engine/ask.js";
import { gallery } from "../squares/table.js";
import { box, button, fill, h, help, scrolling } from "../ui/dom.js";
import { downloads } from "../ui/downloads.js";
import { formView } from "../ui/form-view.js";
import { moodOf, sentence, whyNot } from "../ui/words.js";
import { listOf } from "./symbols.js";

const blank = () => ({
  design: "latin",
  treatments: "A, B, C, D",
  treatments2: "",
  treatments3: "",
  columns: "3",
  subjects: "",
  blocks: "",
  carryOver: "no",
  reader: "",
  colours: "no",
  replicates: "1",
  seed: randomSeed(),
});
/** The maps of further replicates are only in the files. */
const MAX_SHOWN_UNITS = 10_000;

/** @template T @param {T[]} items @param {(item: T) => unknown} keyOf */
function grouped(items, keyOf) {
  /** @type {Map<unknown, T[]>} */
  const groups = new Map();
  for (const item of items)
    groups
      .set(keyOf(item), groups.get(keyOf(item)) ?? [])
      .get(keyOf(item))
      ?.push(item);
  return [...groups.values()];
}

/** @param {Unit[]} units Those of one replicate. */
function fieldMap(units) {
  const isCrossover = units[0].subject !== undefined;
  const [down, across] = isCrossover
    ? [t("Subject", "Participante"), t("Period", "Período")]
    : [t("Row", "Linha"), t("Column", "Coluna")];
  const rows = grouped(units, (unit) => unit.subject ?? unit.row);
  const cell = (/** @type {Unit} */ { plot, treatment, treatment2, treatment3 }) =>
    h(
      "td",
      {},
      plot !== undefined && h("small", {}, String(plot)),
      h("bdi", {}, [treatment, treatment2 ?? [], treatment3 ?? []].flat().join(" + ")),
    );
  const caption = t(`Replicate ${units[0].replicate}`, `Repetição ${units[0].replicate}`);
  const table = h(
    "table",
    { class: "listing map" },
    h("caption", {}, caption),
    h(
      "tr",
      {},
      h("td"),
      ...rows[0].map((unit) => h("th", { scope: "col" }, `${across} ${unit.period ?? unit.column}`)),
    ),
    ...rows.map((row) =>
      h("tr", {}, h("th", { scope: "row" }, `${down} ${row[0].subject ?? row[0].row}`), ...row.map(cell)),
    ),
  );
  return scrolling(caption, table);
}

/** @typedef {ReturnType<typeof blank>} Wishes */

/** @param {Wishes} state */
function hasSubjects({ design, subjects }) {
  return design === "williams" && subjects.trim() !== "";
}

/** The command's options, without those that this kind of design has no use for. @param {Wishes} state */
function fieldsOf(state) {
  const ofKind = {
    graeco: { treatments2: listOf(state.treatments2), treatments3: listOf(state.treatments3) },
    youden: { columns: state.columns.trim() },
    williams: { carry_over: state.carryOver === "yes" },
  }[state.design];
  const size = hasSubjects(state)
    ? { subjects: state.subjects.trim(), block_size: state.blocks.split(/[\s,;]+/).filter(Boolean) }
    : { replicates: state.replicates.trim() };
  return { design: state.design, treatments: listOf(state.treatments), seed: state.seed.trim(), ...ofKind, ...size };
}

/** @param {string} kind @returns {(state: Wishes) => boolean} */
const isOfKind = (kind) => (state) => state.design === kind;

/** @type {Kind<Wishes>} */
export const design = {
  ...formAddress(blank),
  title: ({ treatments }) => treatments.replaceAll("\n", "; ").slice(0, 40),
  mount(session) {
    return formView(
      session,
      (controls) => [
        box(
          "row",
          controls.choice("design", t("Design", "Delineamento"), [
            ["latin", t("Latin square", "quadrado latino")],
            ["graeco", t("Graeco-Latin square", "quadrado greco-latino")],
            ["williams", t("Williams crossover", "cruzado de Williams")],
            ["youden", t("Youden square", "quadrado de Youden")],
          ]),
          controls.onlyIf(isOfKind("youden"), controls.number("columns", t("Plots in a row", "Parcelas por linha"))),
          controls.onlyIf((state) => !hasSubjects(state), controls.number("replicates", t("Replicates", "Repetições"))),
          controls.onlyIf(isOfKind("williams"), controls.number("subjects", t("Number of subjects", "Participantes"))),
          controls.onlyIf(
            hasSubjects,
            controls.text("blocks", t("Block sizes", "Tamanhos dos blocos"), { class: "short" }),
          ),
          controls.number("seed", t("Seed", "Semente"), { class: "seed" }),
          button(t("Randomise again", "Sortear de novo"), () => session.edit(() => ({ seed: randomSeed() }))),
        ),
        controls.text("treatments", t("Treatments", "Tratamentos"), { rows: 2 }),
        controls.onlyIf(
          isOfKind("graeco"),
          controls.text("treatments2", t("Second treatments", "Segundos tratamentos"), {
            rows: 2,
            placeholder: "α, β, γ…",
          }),
        ),
        controls.onlyIf(
          isOfKind("graeco"),
          controls.text("treatments3", t("Third treatments", "Terceiros tratamentos"), {
            rows: 1,
            placeholder: t("none", "nenhum"),
          }),
        ),
        help(
          t(
            "Separate the names with commas. If a name has a comma, use semicolons or a line for each.",
            "Separe os nomes com vírgulas. Se um nome tem vírgula, use ponto e vírgula ou uma linha para cada um.",
          ),
        ),
        box(
          "row",
          controls.choice("reader", t("The book is for", "A caderneta é para"), [
            ["", t("a spreadsheet", "planilha em inglês")],
            ["semicolons", t("a spreadsheet with decimal commas", "planilha em português")],
            ["exact", t("R or pandas", "o R ou o pandas")],
          ]),
          controls.onlyIf(
            isOfKind("williams"),
            controls.switch("carryOver", t("A column for the carry-over", "Coluna do efeito residual")),
          ),
          controls.switch("colours", t("Print the map in colours", "Imprimir o croqui em cores")),
        ),
      ],
      (state, status, result) => {
        if (!state.seed.trim() || !state.treatments.trim()) {
          return status.say(t("Give the treatments and a seed.", "Dê os tratamentos e uma semente."));
        }
        const fields = fieldsOf(state);
        status.run(async (signal) => {
          const reply = await ask("latin design", fields, signal);
          if (reply.status !== "found") return status.say(whyNot(reply), moodOf(reply.status));
          const replicates = grouped(reply.units, (unit) => unit.replicate);
          const shown = replicates.slice(0, Math.max(1, Math.floor(MAX_SHOWN_UNITS / replicates[0].length)));
          const count = new Set(replicates[0].map((unit) => unit.treatment)).size;
          status.say(
            t(
              `${count} treatments. The seed ${fields.seed} gives this design again.`,
              `${count} tratamentos. A semente ${fields.seed} repete este delineamento.`,
            ),
            "good",
          );
          const order = { command: "latin design", ...fields };
          const book = { ...order, semicolons: state.reader === "semicolons", exact_names: state.reader === "exact" };
          const map = { ...order, draw: state.colours === "yes" ? "colours" : "" };
          fill(
            result,
            ...reply.notes.map((note) => help(sentence(note))),
            gallery(...shown.map(fieldMap)),
            shown.length < replicates.length &&
              help(t("The other replicates are in the files.", "As outras repetições estão nos arquivos.")),
            downloads(session, book, "field-book", ["csv"], t("The field book", "A caderneta de campo")),
            help(
              t(
                "To check an edited book, paste it under “Your own”.",
                "Para conferir uma caderneta editada, cole-a em “Os seus”.",
              ),
            ),
            downloads(session, map, "field-map", ["pdf", "svg"], t("The field map", "O croqui")),
          );
        });
      },
    );
  },
};
