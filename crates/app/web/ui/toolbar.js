// What every document has: undo, redo and its link.

import { t } from "../core/language.js";
import { box, button, enable, h } from "./dom.js";
import { Status } from "./status.js";

/** @param {import("../core/session.js").OpenDocument<any>} session @param {AbortSignal} signal Ends the shortcuts. */
export function toolbar(session, signal) {
  const status = new Status(session);
  const undo = button(t("Undo", "Desfazer"), () => session.undo(), { class: "small" });
  const redo = button(t("Redo", "Refazer"), () => session.redo(), { class: "small" });

  async function copyLink() {
    const link = await session.link();
    try {
      await navigator.clipboard.writeText(link);
      status.say(t("The link is copied.", "O link foi copiado."), "good");
    } catch {
      status.say(`${t("Copy this link:", "Copie este link:")} ${link}`);
    }
  }

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    const key = event.key?.toLowerCase();
    // A box that is no part of the document keeps the browser's own undo.
    const isApart = event.target instanceof Element && event.target.closest("form input");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || isApart) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) session.redo();
    else session.undo();
  }

  addEventListener("keydown", shortcut, { signal });
  const copy = button(t("Copy the link", "Copiar o link"), () => status.run(copyLink), { class: "small" });
  return {
    element: h("div", { class: "toolbar" }, box("row", undo, redo, copy), status.element),
    show() {
      enable(undo, session.canUndo);
      enable(redo, session.canRedo);
    },
  };
}
