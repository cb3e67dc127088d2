// The ways out of the editor: links to its board, and files of it.

import { linkTo } from "../core/address.js";
import { t } from "../core/language.js";
import { ask } from "../engine/ask.js";
import { box, fill, h, panel } from "../ui/dom.js";
import { downloads } from "../ui/downloads.js";

const MODELS = ["lp", "mps", "cnf", "mzn", "dlx"];

/** @param {{readonly signal: AbortSignal}} session */
export function sharePanel(session) {
  const play = h("a", {}, t("Play it here", "Jogar aqui"));
  const elsewhere = h("a", { target: "_blank", rel: "noreferrer" }, t("Open in puzz.link", "Abrir no puzz.link"));
  const [files, answerFiles, models, proof] = [box(""), box(""), box(""), box("")];
  const forSolvers = h(
    "details",
    {},
    h("summary", {}, t("For other solvers", "Para outros resolvedores")),
    box("stack", models, proof),
  );
  return {
    element: panel(t("Share", "Compartilhar"), box("row links", play, elsewhere), files, answerFiles, forSolvers),
    /** @param {EngineRequest} request What draws the board with its solution. */
    offerAnswer(request) {
      if (answerFiles.hasChildNodes()) return;
      fill(
        answerFiles,
        downloads(session, request, "evolomino-solution", ["pdf", "svg", "png"], t("The solution", "A solução")),
      );
    },
    /** For a board with one solution or none. @param {Board} board */
    offerProof(board) {
      if (proof.hasChildNodes()) return;
      const label = t("A proof of the verdict", "Uma prova do veredito");
      fill(proof, downloads(session, { command: "evolomino solve", board }, "evolomino-proof", ["cnf", "drat"], label));
    },
    /** @param {Board} board */
    show(board) {
      for (const link of [play, elsewhere]) link.removeAttribute("href");
      const request = { command: "evolomino read", board };
      fill(answerFiles);
      fill(proof);
      fill(
        models,
        downloads(session, { command: "evolomino model", board }, "evolomino", MODELS, t("A model", "Um modelo")),
      );
      fill(
        files,
        downloads(session, request, "evolomino", ["pdf", "svg", "png", "txt"], t("The puzzle", "O problema")),
      );
      ask("evolomino read", { board }, session.signal).then(
        ({ url }) => {
          play.href = linkTo("play", { board: url });
          elsewhere.href = url;
        },
        // The verdict asks the same engine, and shows its failure.
        () => {},
      );
    },
  };
}
