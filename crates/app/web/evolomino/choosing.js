// The panels that lead to another board.

import { t } from "../core/language.js";
import { form, h, labelled, select } from "../ui/dom.js";
import { puzzleForm } from "../ui/puzzle-form.js";
import { Status } from "../ui/status.js";

const SIDES = [5, 6, 7, 8, 10, 12, 14, 18, 24, 30];

/** @returns {[string, string][]} */
function themeOptions() {
  return [
    ["", t("none", "nenhum")],
    ["few-clues", t("few clues", "poucas pistas")],
    ["long-arrow", t("one long arrow", "uma seta longa")],
    ["no-shading", t("no shaded cells", "sem casas sombreadas")],
    ["no-given-squares", t("no given squares", "sem quadrados dados")],
    ["symmetric", t("symmetric arrows", "setas simétricas")],
  ];
}

/**
 * @param {{readonly signal: AbortSignal}} session @param {{side: number, grade: string}} like
 * @param {(wishes: Fields, signal: AbortSignal) => Promise<void>} make
 */
export function newPuzzleForm(session, like, make) {
  const theme = select(themeOptions());
  return puzzleForm(session, { sides: SIDES, ...like }, labelled(t("Theme", "Tema"), theme), (side, grade, signal) =>
    make({ size: `${side}x${side}`, grade, theme: theme.value }, signal),
  );
}

/** @param {{readonly signal: AbortSignal}} session @param {(link: string, signal: AbortSignal) => Promise<void>} open */
export function linkForm(session, open) {
  const status = new Status(session);
  const link = h("input", { autocomplete: "off", required: true });
  // A link of this app holds the board's own link.
  const board = () => new URLSearchParams(link.value.split(/#(?:play|set)\?/)[1]).get("board") ?? link.value;
  return [
    form(
      () => status.run((signal) => open(board(), signal)),
      labelled(t("Or paste a puzz.link link", "Ou cole um link do puzz.link"), link),
      h("button", {}, t("Open", "Abrir")),
    ),
    status.element,
  ];
}
