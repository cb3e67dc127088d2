// The boards of the rules and of the lesson.

import { t } from "../core/language.js";
import { h, help } from "../ui/dom.js";
import { keyEntry } from "./key.js";
import { picture } from "./picture.js";

/** An empty board with one arrow along its top row. @param {string[]} marks @param {Highlights} highlights */
export function sample(marks, label = "", highlights = {}) {
  const arrow = [...marks[0]].map((_, column) => /** @type {Cell} */ ([1, column + 1]));
  const board = { clues: marks.map((row) => ".".repeat(row.length)), arrows: [arrow] };
  return picture(label, board, marks, highlights);
}

/** @param {string} words @param {string[]} right @param {string[]} wrong */
function rule(words, right, wrong) {
  /** @param {string[]} marks @param {string} caption @param {string} mood */
  const figure = (marks, caption, mood) => h("figure", {}, sample(marks), h("figcaption", { class: mood }, caption));
  const figures = [figure(right, t("✓ right", "✓ certo"), "good"), figure(wrong, t("✗ wrong", "✗ errado"), "bad")];
  return h("li", {}, words, h("div", { class: "row" }, ...figures));
}

export function rules() {
  return [
    h(
      "p",
      {},
      t(
        "Draw squares in some cells. Squares that share a side make a block.",
        "Desenhe quadrados em algumas casas. Quadrados com um lado em comum formam um bloco.",
      ),
    ),
    h(
      "ol",
      { class: "rules" },
      rule(
        t("Each block has exactly one square on an arrow.", "Cada bloco tem exatamente um quadrado sobre uma seta."),
        ["1.1.", "..1."],
        ["1.11", "...."],
      ),
      rule(
        t("Each arrow passes through at least two blocks.", "Cada seta passa por pelo menos dois blocos."),
        ["1..1", "...1"],
        ["...1", "...1"],
      ),
      rule(
        t(
          "Along an arrow, each block is the one before it with one more square. It is moved, but not turned or mirrored.",
          "Ao longo da seta, cada bloco é o anterior com um quadrado a mais. Ele é deslocado, sem girar nem espelhar.",
        ),
        ["1..1.", "11.11", "...1."],
        ["1...1", "11..1", "...11"],
      ),
    ),
    h(
      "ul",
      { class: "key" },
      keyEntry(t("a given square, which stays", "um quadrado dado, que fica"), "O", "1"),
      keyEntry(t("a shaded cell, which takes no square", "uma casa sombreada, que não leva quadrado"), "#", "0"),
      keyEntry(t("a square of yours", "um quadrado seu"), ".", "1"),
      keyEntry(t("your note that a cell is empty", "a sua anotação de que a casa fica vazia"), ".", "0"),
    ),
    help(
      t(
        "Click or tap a cell for a square, and again to mark it empty. Drag to mark many. With the keyboard: the arrow keys, Space for a square, and X for an empty cell.",
        "Clique ou toque numa casa para pôr um quadrado, e de novo para marcá-la como vazia. Arraste para marcar várias. No teclado: as setas, Espaço para um quadrado e X para uma casa vazia.",
      ),
    ),
  ];
}

/** @returns {{board: string, words: string}[]} */
export function lessons() {
  return [
    {
      board: "O > . > .; # # .",
      words: t(
        "The arrow needs two blocks that do not touch. The first is the given square, so the second has two squares. Click or tap the cells where they go.",
        "A seta precisa de dois blocos que não se toquem. O primeiro é o quadrado dado, então o segundo tem dois quadrados. Clique ou toque nas casas onde eles ficam.",
      ),
    },
    {
      board: "O > . > . > . > .; # # . # .; # # # # O",
      words: t(
        "Each block has one square more than the block before. Here the last has three: draw the three blocks.",
        "Cada bloco tem um quadrado a mais que o anterior. Aqui o último tem três: desenhe os três blocos.",
      ),
    },
    {
      board: "O > . > . > . > .; O O . . .; # # # # O",
      words: t(
        "A block keeps its shape, and is never turned or mirrored. Find where the first shape fits at the head of the arrow, and then add one square.",
        "Um bloco mantém a sua forma, sem girar nem espelhar. Ache onde a primeira forma cabe na ponta da seta, e acrescente um quadrado.",
      ),
    },
    {
      board: "evolmino/4/4/i2i00i360532o",
      words: t(
        "Every square must be joined to an arrow, and a block has only one square on it. Start in the top left corner. If you are stuck, take a hint.",
        "Todo quadrado tem de se ligar a uma seta, e um bloco só tem um quadrado sobre ela. Comece pelo canto de cima, à esquerda. Se empacar, peça uma dica.",
      ),
    },
  ];
}
