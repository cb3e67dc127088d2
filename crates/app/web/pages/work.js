// The list of one's puzzles and boards.

import { hashOf } from "../core/address.js";
import { allDocuments, deleteDocument, loadDocument, saveDocument } from "../core/documents.js";
import { language, t } from "../core/language.js";
import { goTo } from "../core/navigation.js";
import { box, button, fill, h, help } from "../ui/dom.js";

/** Only the latest have pictures, so that a long list opens at once. */
const MAX_THUMBNAILS = 60;

/** @param {Record<string, Kind<any>>} kinds @param {(name: string) => string | undefined} headingOf @param {AbortSignal} signal */
export function workList(kinds, headingOf, signal) {
  const element = h("div", { class: "stack", tabindex: -1 });

  /** @param {string} id @param {boolean} isRemoved */
  function setRemoved(id, isRemoved) {
    const latest = loadDocument(id);
    if (latest) saveDocument({ ...latest, isRemoved });
    draw();
    element.focus({ preventScroll: true });
  }

  /** @param {StoredDocument} stored @param {number} index */
  function item(stored, index) {
    const { id, kind, state, query, changed, isRemoved } = stored;
    const title = [headingOf(kind), kinds[kind].title(state)].filter(Boolean).join(": ");
    const link = h("a", { href: hashOf(kind, query) }, title);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      goTo(stored);
    });
    const label = isRemoved ? t("Restore", "Restaurar") : t("Remove", "Remover");
    return h(
      "li",
      { class: "panel" },
      box("thumbnail", index < MAX_THUMBNAILS && kinds[kind].thumbnail?.(state)),
      box("", link, help(new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" }))),
      button(label, () => setRemoved(id, !isRemoved), { class: "small", "aria-label": `${label}: ${title}` }),
    );
  }

  function deleteRemoved() {
    if (
      !confirm(
        t(
          "Delete the removed work? This cannot be undone.",
          "Apagar os trabalhos removidos? Isto não pode ser desfeito.",
        ),
      )
    )
      return;
    for (const { id, isRemoved } of allDocuments()) if (isRemoved) deleteDocument(id);
    draw();
  }

  function draw() {
    const all = allDocuments().filter(({ kind }) => kind in kinds);
    const [kept, removed] = [all.filter((stored) => !stored.isRemoved), all.filter((stored) => stored.isRemoved)];
    const list = (/** @type {StoredDocument[]} */ documents) => h("ul", { class: "work" }, ...documents.map(item));
    fill(
      element,
      help(
        t(
          "All that you play or set is saved in this browser as you go.",
          "Tudo o que você joga ou cria é salvo neste navegador, a cada passo.",
        ),
      ),
      kept.length ? list(kept) : h("p", {}, t("There is nothing here yet.", "Ainda não há nada aqui.")),
      removed.length > 0 &&
        box(
          "stack",
          h("h2", {}, t("Removed", "Removidos")),
          list(removed),
          box("row", button(t("Delete these for good", "Apagar estes de vez"), deleteRemoved)),
        ),
    );
  }

  addEventListener("storage", draw, { signal });
  draw();
  return element;
}
