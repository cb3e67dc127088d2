// An address of version 1 holds a set, one's own squares and a design at once. This view shows all three.

import { t } from "../core/language.js";
import { box, h } from "../ui/dom.js";
import { design } from "./design.js";
import { ownSquares } from "./own.js";
import { sets } from "./sets.js";

/** No two of them have a field of the same name. @type {Kind<any>[]} */
const PARTS = [sets, ownSquares, design];

/** @type {Kind<Address>} */
export const together = {
  open: (address, signal) => Object.assign({}, ...PARTS.map((part) => part.open(address, signal))),
  address: (state) => state,
  title: (state) =>
    PARTS.map((part) => part.title(state))
      .filter(Boolean)
      .join(" · "),
  mount(session) {
    const views = PARTS.map((part) => part.mount(session));
    const headings = [
      t("Orthogonal sets", "Conjuntos ortogonais"),
      t("Your own squares", "Os seus quadrados"),
      t("Design an experiment", "Planejar um experimento"),
    ];
    return {
      element: box("stack", ...views.flatMap((view, index) => [h("h2", {}, headings[index]), view.element])),
      show: (state) => views.forEach((view) => view.show(state)),
    };
  },
};
