// Goes through the steps of an explanation.

import { t } from "../core/language.js";
import { box, button, enable, fill, h } from "./dom.js";

/**
 * @param {number} count
 * @param {(index: number) => import("./dom.js").Child[]} showStep Draws a step, and gives its words.
 * @param {() => void} [close]
 */
export function stepper(count, showStep, close) {
  const position = h("strong");
  const words = h("div", { class: "step", "aria-live": "polite" });
  const slider = h("input", { type: "range", min: 1, max: count, "aria-label": t("Step", "Passo") });
  const previous = button(t("Previous", "Anterior"), () => go(slider.valueAsNumber - 1));
  const next = button(t("Next", "Próximo"), () => go(slider.valueAsNumber + 1), { class: "primary" });

  /** @param {number} number */
  function go(number) {
    slider.valueAsNumber = number;
    position.textContent = t(`Step ${number} of ${count}`, `Passo ${number} de ${count}`);
    enable(previous, number > 1);
    enable(next, number < count);
    fill(words, ...showStep(number - 1));
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  go(1);
  const leave = close && button(t("Close", "Fechar"), close);
  return box("panel stepper", box("row", previous, next, leave), box("row", position, slider), words);
}
