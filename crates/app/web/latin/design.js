// A randomised experiment: its field map, and then its field book.

import { formAddress } from "../core/address.js";
import { t } from "../core/language.js";
import { ask, randomSeed } from "../engine/ask.js";
import { gallery } from "../squares/table.js";
import { Controls } from "../ui/controls.js";
import { box, button, fill, h, help, scrolling } from "../ui/dom.js";
import { downloads } from "../ui/downloads.js";
import { Status } from "../ui/status.js";
import { moodOf, whyNot } from "../ui/words.js";
import { listOf } from "./symbols.js";

const blank = () => ({
  design: "latin",
  treatments: "A, B, C, D",
  treatments2: "",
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
  const cell = (/** @type {Unit} */ { plot, treatment, treatment2 }) =>
    h(
      "td",
      {},
      plot !== undefined && h("small", {}, String(plot)),
      h("bdi", {}, [treatment, treatment2 ?? []].flat().join(" + ")),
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

/** @type {Kind<ReturnType<typeof blank>>} */
export const design = {
  ...formAddress(blank),
  title: ({ treatments }) => treatments.replaceAll("\n", "; ").slice(0, 40),
  mount(session) {
    const [controls, status, result] = [new Controls(session), new Status(session), box("stack")];
    const element = box(
      "stack",
      box(
        "row",
        controls.choice("design", t("Design", "Delineamento"), [
          ["latin", t("Latin square", "quadrado latino")],
          ["graeco", t("Graeco-Latin square", "quadrado greco-latino")],
          ["williams", t("Williams crossover", "cruzado de Williams")],
        ]),
        controls.number("replicates", t("Replicates", "Repetições")),
        controls.number("seed", t("Seed", "Semente"), { class: "seed" }),
        button(t("Randomise again", "Sortear de novo"), () => session.edit(() => ({ seed: randomSeed() }))),
      ),
      controls.text("treatments", t("Treatments", "Tratamentos"), { rows: 2 }),
      controls.onlyIf(
        (state) => state.design === "graeco",
        controls.text("treatments2", t("Second treatments", "Segundos tratamentos"), {
          rows: 2,
          placeholder: "α, β, γ…",
        }),
      ),
      help(
        t(
          "Separate the names with commas. If a name has a comma, use semicolons or a line for each.",
          "Separe os nomes com vírgulas. Se um nome tem vírgula, use ponto e vírgula ou uma linha para cada um.",
        ),
      ),
      status.element,
      result,
    );
    return {
      element,
      show(state) {
        controls.show(state);
        fill(result);
        if (!state.seed.trim() || !state.treatments.trim()) {
          return status.say(t("Give the treatments and a seed.", "Dê os tratamentos e uma semente."));
        }
        const treatments2 = state.design === "graeco" ? listOf(state.treatments2) : "";
        const fields = {
          design: state.design,
          treatments: listOf(state.treatments),
          treatments2,
          replicates: state.replicates.trim(),
          seed: state.seed.trim(),
        };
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
          fill(
            result,
            gallery(...shown.map(fieldMap)),
            shown.length < replicates.length &&
              help(t("The other replicates are in the files.", "As outras repetições estão nos arquivos.")),
            downloads(session, order, "field-book", ["csv"], t("The field book", "A caderneta de campo")),
            downloads(session, order, "field-map", ["pdf", "svg"], t("The field map", "O croqui")),
          );
        });
      },
    };
  },
};
