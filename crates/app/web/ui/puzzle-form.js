// The form that asks for another puzzle, in every subject.

import { t } from "../core/language.js";
import { form, h, labelled, select } from "./dom.js";
import { Status } from "./status.js";
import { gradeOptions, makingWords, sizeOptions } from "./words.js";

/**
 * @param {{readonly signal: AbortSignal}} session
 * @param {{sides: number[], side: number, grade: string}} like The sizes to offer, and what is chosen at first.
 * @param {HTMLElement} extra The subject's own control.
 * @param {(side: string, grade: string, signal: AbortSignal) => Promise<void>} make
 */
export function puzzleForm(session, like, extra, make) {
  const status = new Status(session);
  const side = select(sizeOptions(like.sides), String(like.side));
  const grade = select(gradeOptions(), like.grade);
  return [
    form(
      () => status.run((signal) => make(side.value, grade.value, signal), makingWords()),
      labelled(t("Size", "Tamanho"), side),
      labelled(t("Grade", "Nível"), grade),
      extra,
      h("button", { class: "primary" }, t("New puzzle", "Novo problema")),
    ),
    status.element,
  ];
}
