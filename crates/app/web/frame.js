// What stands round every view: the menu, the choice of language, and warnings about the storage.

import { hasLaterVersion } from "./core/documents.js";
import { language, setLanguage, t } from "./core/language.js";
import { isSaving, storageEvents } from "./core/storage.js";
import { menu } from "./routes.js";
import { fill, h, select } from "./ui/dom.js";

const warning = h("p", { class: "message bad warning", role: "status" });

function warn() {
  const unsaved = t(
    "The browser's storage is full or switched off, so your work is not being saved. Copy its link, or delete other work.",
    "O armazenamento do navegador está cheio ou desativado, e o seu trabalho não está sendo salvo. Copie o link, ou apague outros trabalhos.",
  );
  fill(warning, !isSaving() && unsaved);
}

storageEvents.addEventListener("change", warn);

/** @param {string} label @param {string} name @param {boolean} isCurrent */
function link(label, name, isCurrent) {
  return h("a", { href: `#${name}`, "aria-current": isCurrent && "page" }, label);
}

/** The links to the other views of a view's subject. @param {string} current */
export function tabs(current) {
  const { routes } = menu().find(({ routes }) => routes.some(({ name }) => name === current)) ?? { routes: [] };
  const links = routes.flatMap(({ name, tab }) => (tab ? link(tab, name, name === current) : []));
  return links.length > 0 && h("nav", { class: "tabs", "aria-label": t("Views", "Telas") }, ...links);
}

/** Draws the page, and gives the place for a view. @param {string} current @param {() => void} redraw */
export function drawFrame(current, redraw) {
  const languages = select(
    [
      ["en", "English"],
      ["pt", "Português"],
    ],
    language(),
  );
  languages.id = "language";
  languages.ariaLabel = t("Language", "Idioma");
  languages.addEventListener("change", () => {
    setLanguage(languages.value === "pt" ? "pt" : "en");
    redraw();
  });
  const subjects = menu().map(({ label, routes }) =>
    link(
      label,
      routes[0].name,
      routes.some(({ name }) => name === current),
    ),
  );
  const icon = h("img", { src: "icon.svg", alt: "", width: 26, height: 26 });
  const header = h(
    "header",
    {},
    h("a", { class: "brand", href: "#home" }, icon, "Quadrat"),
    h("nav", { "aria-label": t("Subjects", "Assuntos") }, ...subjects),
    languages,
    warning,
  );
  if (hasLaterVersion()) {
    const words = t(
      "Some saved work is from a newer Quadrat. It is left alone, and not shown.",
      "Há trabalhos salvos por um Quadrat mais novo. Eles ficam intactos, e não são mostrados.",
    );
    header.append(h("p", { class: "message warning" }, words));
  }
  const main = h("main");
  document.documentElement.lang = t("en", "pt-BR");
  fill(document.body, header, main);
  warn();
  return main;
}
