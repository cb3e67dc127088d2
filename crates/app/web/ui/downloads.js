// Files. A button is made with the result that it saves, from the same request, so the two cannot differ.

import { t } from "../core/language.js";
import { askForFile } from "../engine/ask.js";
import { box, button, h } from "./dom.js";
import { Status } from "./status.js";
import { sentence } from "./words.js";

/**
 * @param {{readonly signal: AbortSignal}} session
 * @param {EngineRequest} request @param {string} name The file's, without its extension. @param {string[]} formats
 */
export function downloads(session, request, name, formats, label = t("Download", "Baixar")) {
  const status = new Status(session);
  const save = (/** @type {string} */ format) =>
    status.run(
      async (signal) => {
        const { blob, notes } = await askForFile(request, format, signal);
        const href = URL.createObjectURL(blob);
        h("a", { href, download: `${name}.${format}` }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        if (format === "csv") status.say(notes.map(sentence).join(" "));
      },
      t("Writing the file…", "Gravando o arquivo…"),
    );
  const buttons = formats.map((format) => {
    const shown = format === "tex" ? "LaTeX" : format.toUpperCase();
    return button(shown, () => save(format), { class: "small", "aria-label": `${label}: ${shown}` });
  });
  return box("downloads", box("row", h("span", { class: "help" }, `${label}:`), ...buttons), status.element);
}

/** The engine's own drawing. @param {EngineRequest} request @param {string} format @param {string} alt @param {AbortSignal} signal */
export async function enginePicture(request, format, alt, signal) {
  const { blob, notes } = await askForFile(request, format, signal);
  const src = URL.createObjectURL(blob);
  signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  return { image: h("img", { class: "paper", src, alt }), notes };
}
