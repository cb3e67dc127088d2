// What the engine finds about a magic square, in words and tables.

import { t } from "../core/language.js";
import { gallery, squareTable } from "../squares/table.js";
import { box, h, help, scrolling } from "../ui/dom.js";
import { sentence, solutionName, verdictWords } from "../ui/words.js";
import { numbersWords, written, writtenSquare } from "./numbers.js";

/** @param {Replies["magic check"]} check */
export function magicWords({ sum, properties, distinct }) {
  /** @type {Record<string, string>} */
  const portuguese = {
    associative: "associativo",
    "most-perfect": "mais-que-perfeito",
    bimagic: "bimágico",
    trimagic: "trimágico",
  };
  const names = properties.filter((name) => name !== "semi-magic").map((name) => t(name, portuguese[name] ?? name));
  return [
    t(`Magic, with the sum ${sum}.`, `Mágico, com a soma ${written(sum)}.`),
    names.length > 0 && t(`It is ${names.join(", ")}.`, `Ele é ${names.join(", ")}.`),
    !distinct && t("Some of its numbers are repeated.", "Alguns dos seus números se repetem."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {MagicCompletion} completion @param {boolean} hasPool */
export function completionWords({ status, numbers, assumed, reason, unknowns = {} }, hasPool) {
  const values = Object.entries(unknowns).map(([letter, value]) => `${letter} = ${written(value)}`);
  const pool = t("The blanks take different numbers.", "As casas vazias levam números diferentes.");
  return [
    verdictWords(status),
    hasPool ? pool : numbersWords(numbers, assumed),
    reason && sentence(reason),
    values.length > 0 && `${values.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** All but the first solution, which the grid shows. @param {MagicCompletion} completion @param {(cell: Cell) => string} classOf */
export function otherSolutions({ solutions, family, with_any_numbers: otherwise }, classOf) {
  /** @param {Square} square @param {string} caption */
  const table = (square, caption) => squareTable(writtenSquare(square), caption, classOf);
  return gallery(
    ...solutions.slice(1).map((square, index) => table(square, solutionName(index + 1))),
    family && table(family.formulas, t("For any values of the letters", "Para quaisquer valores das letras")),
    otherwise?.solutions[0] && table(otherwise.solutions[0], t("With any numbers", "Com quaisquer números")),
  );
}

/** @param {Square[]} squares In the engine's order. @param {Square} [standard] */
export function eightSquares(squares, standard) {
  const turns = [
    t("as it is", "como está"),
    t("turned once", "girado uma vez"),
    t("turned twice", "girado duas vezes"),
    t("turned three times", "girado três vezes"),
  ];
  const caption = (/** @type {number} */ index) =>
    sentence(index < 4 ? turns[index] : `${t("mirror", "espelho")}, ${turns[index - 4]}`).slice(0, -1);
  const tables = squares.map((square, index) =>
    squareTable(writtenSquare(square), caption(index), () => (String(square) === String(standard) ? "given" : "")),
  );
  return box(
    "stack",
    gallery(...tables),
    standard &&
      help(t("The bold one is Frénicle's standard form.", "O que está em negrito é a forma padrão de Frénicle.")),
  );
}

/** @param {Record<string, Value[][]>} families */
export function familyTable(families) {
  const headings = [t("Number", "Número"), t("Its groups", "Os seus grupos"), t("How many", "Quantos")];
  const rows = Object.entries(families).map(([number, groups]) => {
    const sums = groups.map((group) => group.map(written).join("+"));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, written(number)),
      h("td", {}, sums.join(t(", ", "; "))),
      h("td", {}, String(groups.length)),
    );
  });
  const caption = t("Families", "Famílias");
  return scrolling(
    caption,
    h(
      "table",
      { class: "listing" },
      h("caption", {}, caption),
      h("tr", {}, ...headings.map((name) => h("th", { scope: "col" }, name))),
      ...rows,
    ),
  );
}
